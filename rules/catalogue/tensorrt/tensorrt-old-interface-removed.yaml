id: tensorrt-old-interface-removed
title: The code is written for an older TensorRT than {tensorrt}
summary: The code is written for an older TensorRT
severity: error
needs_log: true
subjects: [tensorrt]
log:
  - regex: 'tensorrt\.(IBuilderConfig|Builder|ICudaEngine|IExecutionContext)'' object has no attribute ''(max_workspace_size|build_cuda_engine|build_engine|num_bindings|get_binding_\w+|binding_is_input|set_binding_shape|execute_async(_v2)?)'''
symptom: "AttributeError: 'tensorrt.tensorrt.IBuilderConfig' object has no attribute 'max_workspace_size'"
why: TensorRT 8 removed the builder's own settings, and 10 the workspace size and the bindings.
fix:
  - advice: >-
      Upgrade the package in the traceback. In your own code, use set_memory_pool_limit, build_serialized_network and
      the tensor methods.
  - advice: Install the major version of TensorRT that the project was written for.
refs:
  - https://github.com/NVIDIA/TensorRT/issues/3923
  - https://github.com/NVIDIA-AI-IOT/torch2trt/issues/592
  - The extension in the tensorrt-cu12-bindings 10.0.1 wheel
examples:
  - expect: confirmed
    given: {}
    log: "AttributeError: 'tensorrt.tensorrt.IBuilderConfig' object has no attribute 'max_workspace_size'"
  - {expect: quiet, given: {}}
