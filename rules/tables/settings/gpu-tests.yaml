# What --deep runs where torch has several GPUs. Each gives the fact gpu.KEY. A test prints `started: ...` once it has
# its data on every GPU, then `wrong: ...` if a result is; or else `skipped: ...`.
source: torch/cuda/nccl.py in torch 2.16.0
rows:
  - key: peer_copy
    code: |
      import itertools, torch
      count = torch.cuda.device_count()
      if count < 2:
          sys.exit(print("skipped: torch sees fewer than two GPUs"))
      data = [torch.arange(1 << 16, device="cuda:%d" % i) + i for i in range(count)]
      print("started: %d GPUs" % count, flush=True)
      for source, target in itertools.permutations(range(count), 2):
          if not torch.equal(data[source].to("cuda:%d" % target).cpu(), data[source].cpu()):
              sys.exit(print("wrong: from GPU %d to GPU %d" % (source, target)))
  # One process drives every GPU, so there is no launcher. NCCL still opens sockets, which are kept to loopback.
  - key: all_reduce
    code: |
      import os
      os.environ["NCCL_SOCKET_IFNAME"] = "lo"
      import torch, torch.cuda.nccl
      count = torch.cuda.device_count()
      if count < 2:
          sys.exit(print("skipped: torch sees fewer than two GPUs"))
      data = [torch.arange(1 << 16, device="cuda:%d" % i) for i in range(count)]
      if not torch.cuda.nccl.is_available(data):
          sys.exit(print("skipped: this torch has no NCCL"))
      print("started: %d GPUs" % count, flush=True)
      torch.cuda.nccl.all_reduce(data)
      for i, result in enumerate(data):
          if not torch.equal(result.cpu(), torch.arange(1 << 16) * count):
              sys.exit(print("wrong: the sum on GPU %d" % i))
