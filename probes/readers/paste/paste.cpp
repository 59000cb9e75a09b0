#include "probes/readers/paste/paste.hpp"

#include "probes/readers/paste/fields.hpp"
#include "probes/readers/paste/lists.hpp"
#include "probes/readers/paste/mentions.hpp"

namespace tensordoctor {

void read_paste(const Log& paste, Claims& claims) {
  StatementReader statements(claims);
  ListReader lists(claims);
  ProseReader sentences(claims);
  FieldReader fields(claims, statements, sentences);
  LineScanner scanner(paste.text, claims.vocabulary());
  for (Line line; scanner.next(line);) {
    const Place place{paste.origin(line.number), line.author, line.is_reply};
    const bool is_listed = lists.read(line, place);
    if (is_listed) fields.forget_heading();
    const bool is_taken = is_listed || fields.read(line, place);
    const auto prose =
        is_taken || line.is_message || line.is_aside ? std::string_view() : prose_before_message(line.text);
    if (!line.is_aside) statements.read_line(line.text, prose, place);
    sentences.read(prose, place);
  }
  lists.finish();
  sentences.finish();
}

std::string_view own_snapshot_in(std::string_view paste, const Vocabulary& vocabulary) {
  std::string_view snapshot;
  LineScanner scanner(contains(paste, own_snapshot_start) ? paste : "", vocabulary);
  for (Line line; scanner.next(line);) {
    if (line.author == 0 && line.text.starts_with(own_snapshot_start))
      snapshot = cut(paste.substr(offset_in(paste, line.text)), "\n").first;
  }
  return snapshot;
}

std::string own_log(std::string_view paste, const Vocabulary& vocabulary,
                    const std::set<std::size_t>& other_authors) {
  std::string log;
  LineScanner scanner(paste, vocabulary);
  for (Line line; scanner.next(line);)
    log.append(other_authors.contains(line.author) ? "" : line.whole).append("\n");
  return log;
}

}  // namespace tensordoctor
