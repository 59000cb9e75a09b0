id: instructor-behind-sentence-transformers
title: InstructorEmbedding cannot load models with sentence-transformers {sentence-transformers}
severity: error
needs_log: true
subjects: [instructorembedding, sentence-transformers]
when:
  - sentence-transformers >=2.3
log:
  - _load_sbert_model() got an unexpected keyword argument 'token'
why: It overrides a private method, which has more arguments from 2.3.
fix:
  - advice: Load the model with SentenceTransformer itself.
  - install: sentence-transformers ==2.2.2
    advice: That needs huggingface-hub before 0.26.
refs:
  - InstructorEmbedding/instructor.py in the instructorembedding 1.0.1 wheel
  - sentence_transformers/SentenceTransformer.py in the sentence-transformers 2.3.0 wheel
examples:
  - expect: confirmed
    given: {sentence-transformers: 2.3.0}
    log: "_load_sbert_model() got an unexpected keyword argument 'token'"
  - expect: quiet
    given: {sentence-transformers: 2.2.2}
    log: "_load_sbert_model() got an unexpected keyword argument 'token'"
