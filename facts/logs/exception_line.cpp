#include "facts/logs/exception_line.hpp"

#include "base/pattern.hpp"

namespace tensordoctor {
namespace {

// Python writes the module before every name but those of built-ins and of the main script. IPython and rich
// never do.
std::optional<std::string_view> leading_name(std::string_view line, LinePlace place) {
  static const Pattern named(
      R"(^((?:[a-z_]\w*\.(?:\w+\.)*(?:<locals>\.)?)?)([A-Za-z_]\w*)(?::(?: (.*))?)?$)");
  static const Pattern humps(R"(^_?[A-Z]\w*[a-z]\w*[A-Z]|^[A-Z]{2,}[a-z]{2}|(?:Error|Exception)$)");
  static const Pattern bad_news(
      "Error|Exception|Invalid|NotFound|Fail|Timeout|Conflict|Unsupported|Exceeded|Missing|Denied|"
      "Unavailable");
  static const Pattern version(R"(^v?\d+\.\d)");
  const bool may_be_named = place != LinePlace::anywhere || contains(cut(line, ": ").first, ".");
  const Views found = may_be_named ? named.match(line) : Views{};
  if (found.empty() || version.found_in(found[3])) return std::nullopt;
  const std::string_view name = found[2];
  const bool has_module = !found[1].empty();
  const bool has_message = !found[3].empty();
  const bool is_capital = name.front() >= 'A' && name.front() <= 'Z';
  bool is_exception = has_module && has_message && is_capital && bad_news.found_in(name);
  if (place >= LinePlace::near_frames) is_exception = has_module && is_capital;
  if (place >= LinePlace::ends_traceback)
    is_exception = is_exception || (has_module && has_message) || humps.found_in(name);
  if (place == LinePlace::ends_for_certain) is_exception = is_exception || has_message || is_capital;
  return is_exception ? std::optional(name) : std::nullopt;
}

}  // namespace

std::optional<std::string_view> exception_in(std::string_view line, LinePlace place) {
  // A loader's words count only where they open the line: further in, a program says what it did without.
  static const Pattern exception(
      R"(\b(\w*(?:Error|Exception))(?:\(\w+\))?:|undefined symbol|undefined: _Z|No module named|cannot import name|module '[\w.]+' has no attribute)"
      R"(|^[*`"]*(?:DLL load failed|dlopen\(\S|(?:dyld\S* )?(?:Symbol not found|Library not loaded): |Could not (?:load library|locate) \S+\.(?:so|dll)\b))");
  static const Pattern source(R"(\bexcept\b|\braise\b)", "except\nraise");
  static const Pattern warning(R"((?i)warn|: [IW] \S+\.cc:\d|^[IW] ?\S.*\.cc:\d)");
  // A model's "Test Error: 0.12" is a measure.
  static const Pattern measure(R"(\w Error:\s*(?:$|\d[\d.e%-]*(?:$|[,\s]+[\w ]+[:=] ?\d)))", " Error:");
  const Views found = exception.match(line);
  const auto before = found.empty() ? line : line.substr(0, offset_in(line, found[0]));
  // The name that opens the line is the exception's, whatever its message quotes.
  const bool may_have_other_name = found.empty() || (!before.empty() && place >= LinePlace::near_frames);
  if (const auto name = may_have_other_name ? leading_name(line, place) : std::nullopt) {
    if (!name->ends_with("Warning") || place >= LinePlace::ends_traceback) return name;
  }
  if (found.empty() || source.found_in(before)) return std::nullopt;
  if (place < LinePlace::ends_traceback &&
      (measure.found_in(line) || (!before.empty() && warning.found_in(before))))
    return std::nullopt;
  return found[1];
}

bool tells_of_crash(std::string_view line) {
  static const Pattern crash(
      R"((?:^|\d\s+|Fatal Python error: |zsh: )(?:[Ii]llegal (?:hardware )?instruction|[Ss]egmentation fault|Aborted|Abort trap|abort))"
      R"((?:$|:? \d|\s+\(core dumped\)|\s\s)|signal \d*:? ?\(?SIG(?:ILL|SEGV|ABRT)|^Windows fatal exception: access violation)"
      // A progress bar never ends its line, so the shell's words go on from it.
      R"(|(?:[^\s"'`(*\[]|(?:%|ETA|/s).* )(?:(?:Illegal instruction|Segmentation fault)(?:: \d+)?$|(?:Illegal instruction|Segmentation fault|Aborted) \(core dumped\)))",
      "nstruction\negmentation\nbort\nSIG\naccess violation");
  return crash.found_in(line);
}

}  // namespace tensordoctor
