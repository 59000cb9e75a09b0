#include "cli/commands/fix/rewriter.hpp"

#include <fmt/core.h>

#include "cli/output.hpp"

namespace tensordoctor {
namespace {

using EntryForm = Declaration::Form;

// The quote at that place, if there is one.
std::string quote_at(const DeclaredAt& declared, std::size_t offset) {
  const std::string character = declared.file->text.substr(offset, 1);
  return character == "\"" || character == "'" ? character : "";
}

// What must stand between a new entry and this one.
std::string separator_before(const DeclaredAt& declared) {
  const std::string_view text = declared.file->text;
  const std::string_view before = text.substr(0, declared.entry->start);
  const std::string_view indent = before.substr(before.rfind('\n') + 1);
  if (!trim(indent, " \t-").empty()) return ", ";
  return fmt::format("{}{}{}", declared.entry->form == EntryForm::item ? "," : "",
                     contains(text, "\r\n") ? "\r\n" : "\n", indent);
}

bool is_in_table(const Declaration& entry) {
  return entry.form == EntryForm::key || entry.form == EntryForm::nested;
}

}  // namespace

std::size_t DeclaredAt::line() const {
  const std::string_view before = std::string_view(file->text).substr(0, entry->range_start);
  return static_cast<std::size_t>(std::ranges::count(before, '\n')) + 1;
}

std::string DeclaredAt::place() const { return fmt::format("{}:{}", short_path(file->path), line()); }

std::string DeclaredAt::text() const {
  if (is_in_table(*entry))
    return entry->name + " " + file->text.substr(entry->range_start, entry->range_end - entry->range_start);
  const std::size_t start = entry->start + quote_at(*this, entry->start).size();
  return file->text.substr(start, entry->range_end - start);
}

// A marker, for the inside of this entry's quotes.
std::string Rewriter::condition(const DeclaredAt& declared, std::string_view comparison) const {
  if (python_.empty() || declared.entry->is_conda) return "";
  const char* quote = quote_at(declared, declared.entry->start) == "'" ? "\"" : "'";
  return fmt::format("; python_version {} {}{}{}", comparison, quote, python_, quote);
}

void Rewriter::replace_range(const DeclaredAt& declared, const std::string& range) {
  const Declaration& entry = *declared.entry;
  const std::string before = declared.text();
  const std::string old_range =
      declared.file->text.substr(entry.range_start, entry.range_end - entry.range_start);
  const std::string name = before.substr(0, before.size() - old_range.size());
  Splice splice{entry.range_start, entry.range_end, range};
  std::string after = name + range;
  if (!python_.empty() && entry.form == EntryForm::item && !entry.marker && !entry.is_conda) {
    const std::string quote = quote_at(declared, entry.start);
    after += condition(declared, ">=");
    splice.text = old_range + condition(declared, "<") + quote + separator_before(declared) + quote + after;
  } else if (!python_.empty() && entry.form == EntryForm::key && entry.is_poetry) {
    after += " for Python >=" + python_;
    splice = {
        entry.range_start - 1, entry.range_end + 1,
        fmt::format(R"([{{ version = "{0}", python = "<{2}" }}, {{ version = "{1}", python = ">={2}" }}])",
                    old_range, range, python_)};
  } else if (entry.form == EntryForm::item && quote_at(declared, entry.start).empty()) {
    splice = {entry.start, entry.range_end, '"' + after + '"'};  // in YAML's brackets, a comma would end it
  }
  splices_[declared.file].push_back(std::move(splice));
  entries_.push_back({declared.file->path, declared.line(), before, after});
}

void Rewriter::add_before(const DeclaredAt& neighbour, const std::string& name, const std::string& range) {
  const Declaration& entry = *neighbour.entry;
  std::string shown = name + range + condition(neighbour, ">=");
  std::string quote = quote_at(neighbour, entry.start);
  // In YAML's brackets, a comma would end it.
  if (quote.empty() && entry.form == EntryForm::item) quote = "\"";
  std::string text = quote + shown + quote;
  if (is_in_table(entry)) {
    const bool is_limited = entry.is_poetry && !python_.empty();
    text = (contains(name, ".") ? '"' + name + '"' : name) + " = " +
           (is_limited ? fmt::format(R"({{ version = "{}", python = ">={}" }})", range, python_)
                       : '"' + range + '"');
    shown = text;
  }
  splices_[neighbour.file].push_back({entry.start, entry.start, text + separator_before(neighbour)});
  entries_.push_back({neighbour.file->path, neighbour.line(), "", shown});
}

ProjectEdit Rewriter::result() const {
  ProjectEdit edit{.entries = entries_};
  for (auto [file, splices] : splices_) {
    std::ranges::stable_sort(splices, std::greater(),
                             [](const Splice& splice) { return std::pair(splice.start, splice.end); });
    std::string text = file->text;
    for (const auto& splice : splices) text.replace(splice.start, splice.end - splice.start, splice.text);
    edit.originals[file->path] = file->byte_order_mark + file->text;
    edit.texts[file->path] = file->byte_order_mark + text;
  }
  return edit;
}

}  // namespace tensordoctor
