#include "probes/imports/files/source_files.hpp"

#include "base/pattern.hpp"
#include "probes/imports/limits.hpp"

namespace tensordoctor::python {

ParsedSource read_and_parse(const FileSystem& file_system, const std::string& path) {
  auto bytes = file_system.read_file(path);
  if (!bytes || bytes->size() > largest_source) return {};
  const auto text = std::make_shared<const std::string>(normalize_source(std::move(*bytes)));
  return {text, parse_module(*text)};
}

SourceFile& SourceFiles::add(const std::string& path, const ParsedSource& source,
                             std::vector<CellLine> cell_lines) {
  SourceFile& file = files_.emplace_back(SourceFile{.path = path, .cell_lines = std::move(cell_lines)});
  if (!source.tree) return file;
  file.size = source.text->size();
  file.bodies.reserve(source.tree->skipped.size());
  for (const auto& [name, text] : source.tree->skipped) {
    file.bodies.push_back({static_cast<std::uint32_t>(offset_in(*source.text, text)),
                           static_cast<std::uint32_t>(text.size()), name == "__getattr__"});
  }
  // A notebook's code is in no file.
  if (file.cell_lines.empty()) hold(file, source.text);
  file.text = source.text;
  return file;
}

void SourceFiles::hold(SourceFile& file, std::shared_ptr<const std::string> text) {
  constexpr std::size_t most_held = std::size_t{4} << 20;
  for (; held_bytes_ > most_held; held_.pop_front()) {
    held_bytes_ -= held_.front()->size;
    held_.front()->text.reset();
  }
  file.text = std::move(text);
  held_.push_back(&file);
  held_bytes_ += file.size;
}

std::shared_ptr<const std::string> SourceFiles::text_of(SourceFile& file) {
  if (file.text) return file.text;
  std::string text = file.size == 0 ? "" : normalize_source(file_system_.text_of(file.path));
  if (text.size() != file.size) text.clear();
  hold(file, std::make_shared<const std::string>(std::move(text)));
  return file.text;
}

std::size_t SourceFiles::line_at(SourceFile& file, std::size_t offset) {
  const auto text = text_of(file);
  const std::string_view before = std::string_view(*text).substr(0, offset);
  return 1 + static_cast<std::size_t>(std::count(before.begin(), before.end(), '\n'));
}

}  // namespace tensordoctor::python
