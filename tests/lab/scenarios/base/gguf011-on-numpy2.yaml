python: "3.11"
install: [gguf==0.11.0, sentencepiece, numpy==2.2.6]
as_of: 2026-12-28
trigger: |
  import gguf
  writer = gguf.GGUFWriter("empty.gguf", "llama")
  writer.write_header_to_file()
  writer.write_kv_data_to_file()
  writer.close()
  gguf.GGUFReader("empty.gguf")
fails_with: "`newbyteorder` was removed"
expect: gguf-under-numpy-2
