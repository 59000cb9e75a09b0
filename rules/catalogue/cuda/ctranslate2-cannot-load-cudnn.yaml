id: ctranslate2-cannot-load-cudnn
title: CTranslate2, which faster-whisper runs on, cannot find its cuDNN
severity: error
needs_log: true
subjects: [ctranslate2, cudnn]
when:
  - any:
      - ctranslate2 <4.6.3
      - all:
          - any:
              - faster-whisper
              - whisperx
          - not:
              - ctranslate2 >=4.6.3
log:
  - regex: 'Could not (load library|locate) (lib)?cudnn_\w+(\.so\.8(\W*$|\. Error: libcudnn\S+ cannot open)|64_8\.dll)'
  - regex: 'Unable to load any of \{libcudnn|Could not locate cudnn\w*64_9\.dll'
symptom: Could not locate cudnn_ops_infer64_8.dll. Please make sure it is in your library path!
why: It needs cuDNN 8 up to 4.4, and cuDNN 9 from 4.5. From 4.6.3, cuDNN is optional.
fix:
  - install: ctranslate2 >=4.6.3
  - advice: Install the matching nvidia-cudnn-cu12, and put site-packages/nvidia/cudnn/lib on LD_LIBRARY_PATH.
refs:
  - https://github.com/OpenNMT/CTranslate2/blob/master/CHANGELOG.md
  - https://github.com/SYSTRAN/faster-whisper/issues/885
  - https://github.com/SYSTRAN/faster-whisper/issues/1182
examples:
  - expect: confirmed
    given: {ctranslate2: 4.4.0}
    log: Could not locate cudnn_ops_infer64_8.dll. Please make sure it is in your library path!
  - expect: quiet
    given: {ctranslate2: 4.6.3}
    log: Could not locate cudnn_ops_infer64_8.dll. Please make sure it is in your library path!
  - {expect: likely, given: {}, log: "Unable to load any of {libcudnn_ops.so.9.1.0, libcudnn_ops.so.9}"}
  - {expect: confirmed, given: {ctranslate2: 4.0.0}, log: "Could not load library libcudnn_cnn_infer.so.8"}
