#pragma once

#include <deque>
#include <memory>

#include "probes/host/file_system.hpp"
#include "probes/imports/syntax/parse.hpp"

namespace tensordoctor::python {

// Where a line of a notebook's code is.
struct CellLine {
  std::size_t line_in_file = 0;
  std::size_t cell = 0;  // among the code cells, from 1
  std::size_t line_in_cell = 0;
};

struct SourceFile {
  struct Body {
    std::uint32_t offset;
    std::uint32_t length;
    bool is_attribute_hook;  // a __getattr__, which is evaluated whenever it matters
  };

  std::string path;
  std::size_t size = 0;
  std::vector<Body> bodies;  // of its functions
  std::vector<CellLine> cell_lines;
  std::shared_ptr<const std::string> text;  // null once it is dropped
};

struct ParsedSource {
  std::shared_ptr<const std::string> text;
  Parsed tree = tl::unexpected(std::size_t{0});
};

// A file that is unreadable or too large has no text.
ParsedSource read_and_parse(const FileSystem& file_system, const std::string& path);

// Holds only the latest texts, and reads an older one again when it is asked for.
class SourceFiles {
 public:
  explicit SourceFiles(const FileSystem& file_system) : file_system_(file_system) {}

  SourceFile& add(const std::string& path, const ParsedSource& source, std::vector<CellLine> cell_lines = {});

  // Empty if the file has changed since.
  std::shared_ptr<const std::string> text_of(SourceFile& file);

  // From 1.
  std::size_t line_at(SourceFile& file, std::size_t offset);

 private:
  void hold(SourceFile& file, std::shared_ptr<const std::string> text);

  const FileSystem& file_system_;
  std::deque<SourceFile> files_;
  std::deque<SourceFile*> held_;
  std::size_t held_bytes_ = 0;
};

}  // namespace tensordoctor::python
