id: torchdata-on-torch-230
title: torchdata {torchdata} imports a name that torch 2.3.0 lacks
severity: error
subjects: [torchdata, torch]
when:
  - torchdata >=0.5,<0.8
  - torch ==2.3.0
log:
  - cannot import name 'DILL_AVAILABLE' from 'torch.utils.data.datapipes.utils.common'
why: torch 2.3.1 restored it. DGL and torchtext import torchdata.
fix:
  - install: torch ==2.3.1
refs:
  - https://github.com/meta-pytorch/data/issues/1244
  - https://github.com/pytorch/pytorch/pull/122616
  - The Python sources in the torchdata 0.6.1, 0.7.1 and 0.8.0 wheels
examples:
  - expect: confirmed
    given: {torchdata: 0.7.1, torch: 2.3.0}
    log: "cannot import name 'DILL_AVAILABLE' from 'torch.utils.data.datapipes.utils.common'"
  - expect: quiet
    given: {torchdata: 0.7.1, torch: 2.3.1}
    log: "cannot import name 'DILL_AVAILABLE' from 'torch.utils.data.datapipes.utils.common'"
  - expect: quiet
    given: {torchdata: 0.8.0, torch: 2.3.0}
    log: "cannot import name 'DILL_AVAILABLE' from 'torch.utils.data.datapipes.utils.common'"
  - {expect: predicted, given: {torchdata: 0.5.0, torch: 2.3.0}}
