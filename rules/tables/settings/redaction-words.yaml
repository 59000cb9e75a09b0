# The words by which redaction reads a line. All are in lower case.
source: docs/reporting.md
rows:
  # The last part of a name whose value is masked.
  - key: secret
    words: [key, apikey, accesskey, secretkey, privatekey, token, auth, authorization, bearer, credential, credentials,
            creds, cookie, cookies, sig, sas, dsn, jwt, otp, pat, salt, sessionid, webhook, hmac]
  # The same, where the value may hold spaces.
  - key: password
    words: [password, passwords, passwd, pass, passphrase, passcode, pwd, pw, secret, secrets]
  - key: identity
    words: [user, username, login, email, account, uid]
  # Beside one of those, these show that it is no credential: pad_token, sort_key, password_length.
  - key: not-secret
    words: [pad, eos, bos, unk, sep, cls, mask, next, special, image, video, audio, start, end, per, unexpected, missing,
            sort, primary, foreign, cache, dispatch, rng, prng, forward, backward, id, ids, len, length, count, type,
            size, limit, error]
  # What follows one of these in a message is the name of something in code.
  - key: before-name
    words: [named, name, module, attribute, argument, class, object, type, function, method, symbol, operator, op,
            package, layer, kernel, parameter, field, backend, architecture, mean]
  - key: before-address
    words: [to, from, at, "on", host, hostname, server, addr, address, master_addr, ip, peer, node, endpoint, proxy]
  # The words of folders that say nothing of their owner.
  - key: folder
    words: [usr, lib, libexec, local, opt, bin, sbin, etc, var, tmp, temp, dev, shm, proc, sys, self, run, srv, mnt, home,
            users, shared, public, scratch, include, share, src, cache, config, log, logs, data, work, content, output,
            input, models, checkpoints, scripts, examples, venv, venvs, env, envs, virtualenvs, conda, miniconda,
            anaconda, miniforge, mambaforge, mamba, micromamba, pkgs, pyenv, versions, version, uv, pip, pypoetry, site,
            packages, python, cpython, pypy, py, cp, frameworks, framework, library, homebrew, linuxbrew, cellar, program,
            programs, programdata, files, appdata, roaming, windows, system, microsoft, windowsapps, documents, downloads,
            linux, gnu, aarch, arm, amd, none, wsl, cuda, cudnn, nccl, cupti, nvvm, extras, compat, stubs, targets,
            toolkit, computing, driver, gpus, nvidiactl, kfd, dri, rocm, hip, bus, pci, devices, module, release, os,
            cpuinfo, meminfo, gcc, clang, llvm, huggingface, hub, aten, native, csrc, core, job, snap, nix, store, dynload,
            dockerenv, containerenv, class, topology, nodes]
  # Folders that hold one folder for each person. Digits at the end are ignored.
  - key: people-folder
    words: [home, homes, users, scratch, people]
  - key: file-ending
    words: [py, pyx, pyc, pyi, pyd, pxi, ipynb, so, dll, dylib, exe, a, o, c, cc, cpp, cu, cuh, h, hpp, rs, sh, txt, log,
            md, json, jsonl, yaml, yml, toml, cfg, ini, conf, lock, in, xml, csv, tsv, parquet, arrow, npy, npz, pkl, pt,
            pth, bin, ckpt, safetensors, gguf, onnx, pb, proto, h5, keras, tflite, model, whl, zip, gz, tar, png, jpg,
            jpeg, wav, mp3, mp4, egg, egg-info, dist-info, pem, crt, bc, dat]
  # The last label of a host's name.
  - key: domain
    words: [com, org, net, edu, gov, mil, io, ai, co, cloud, dev, app, biz, tech, xyz, internal, intranet, local,
            localdomain, corp, lan, home, svc, cluster, example, test, invalid, uk, de, fr, ch, nl, se, cn, jp, kr, ru, ca,
            au, br, eu, us]
  # Values that are common in code and no secret. The words of rules' signatures count too.
  - key: literal
    words: [dockerfile, containerfile, avx512vpopcntdq, avx512, 4vnniw, 4vbmi2,
            auto, none, mps, xpu, meta, nccl, gloo, mpi, float, float16, float32, float64, bfloat16, fp16, bf16, int8,
            int32, int64, bool, str, train, eval, validation, main, rb, wb, utf, utf8, pt, tf, np, adam, sgd, relu, mean, sum,
            spawn, fork, required, missing, invalid, incorrect, expired, pid, line, port, pytorch.org, tensorflow.org,
            github.com, huggingface.co, threading.local]
