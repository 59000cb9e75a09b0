# Errors name a class or function without its module. These names are distinctive enough to say whose they are.
source: the top-level names of each project
rows:
  - {key: Accelerator, package: accelerate}
  - {key: AcceleratorState, package: accelerate}
  - {key: DynamicCache, package: transformers}
  - {key: GenerationConfig, package: transformers}
  - {key: TrainingArguments, package: transformers}
  - {key: Seq2SeqTrainingArguments, package: transformers}
  - {key: PreTrainedModel, package: transformers}
  - {key: GenerationMixin, package: transformers}
  - {key: LoraConfig, package: peft}
  - {key: SFTTrainer, package: trl}
  - {key: SFTConfig, package: trl}
  - {key: HfApi, package: huggingface-hub}
  - {key: hf_hub_download, package: huggingface-hub}
  - {key: snapshot_download, package: huggingface-hub}
  - {key: check_array, package: scikit-learn}
  - {key: check_X_y, package: scikit-learn}
  - {key: OneHotEncoder, package: scikit-learn}
  - {key: MessageFactory, package: protobuf}
  - {key: FieldDescriptor, package: protobuf}
  - {key: Version, package: packaging}
  - {key: FreeTypeFont, package: pillow}
  - {key: FigureCanvasAgg, package: matplotlib}
