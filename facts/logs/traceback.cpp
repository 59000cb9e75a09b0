#include "facts/logs/traceback.hpp"

#include <set>

#include "base/pattern.hpp"

namespace tensordoctor {
namespace {

constexpr std::size_t most_frames = 64;

class FailureFinder {
 public:
  explicit FailureFinder(const Log& log) : log_(log) {}

  FailureList find() {
    std::string_view rest = log_.text;
    for (number_ = 1; !rest.empty(); ++number_) {
      const auto [line, remainder] = cut(rest, "\n");
      rest = remainder;
      if (awaits_source_ || is_in_traceback() || may_tell_of_failure(line)) read(bare_line(line));
    }
    // People quote the error first, and then a traceback that stops short of it.
    for (auto& failure : failures_) {
      if (!failure.frames.empty() || failure.type == "signal" || frames_.empty()) continue;
      failure.frames = frames_;
      failure.is_doubtful = true;
    }
    return {std::move(failures_), left_out_};
  }

 private:
  // Under a heading, and so close to a frame that the exception may be this line.
  [[nodiscard]] bool is_in_traceback() const {
    constexpr std::size_t reach = 4;
    return has_heading_ && !frames_.empty() && number_ <= last_frame_number_ + reach;
  }

  void read(std::string_view line) {
    static const Pattern marked_source(R"(^(?:-+>|\xE2\x9D\xB1) *\d+ (.*))", "->\n\xE2");
    if (line.empty()) return;
    const bool is_source = std::exchange(awaits_source_, false);
    if (contains(line, "Traceback (most recent call last)")) {
      frames_.clear();
      in_crash_ = false;
      has_heading_ = true;
    }
    if (line.starts_with("During handling of the above exception") && !failures_.empty())
      failures_.back().is_doubtful = true;
    // faulthandler goes on to the other threads.
    if (in_crash_ && line.starts_with("Thread ") && !failures_.back().frames.empty()) in_crash_ = false;

    if (const Views source = marked_source.match(line); !source.empty()) {
      if (!frames_.empty()) frames_.back().source = trim(source[1]);
      return;
    }
    const auto rest = read_frames(line);
    const bool is_failure =
        read_crash(rest) ||
        read_exception(rest, !is_source && rest.size() == line.size() && is_in_traceback());
    // Hugging Face's lazy modules name the importer here, and the error on the next line.
    static const Pattern lazy_import(R"(Failed to import ([\w.]+) because of the following error)",
                                     "Failed to import ");
    if (const Views found = lazy_import.match(rest); !found.empty())
      frames_ = {{Frame::Place::package, std::string(found[1]), "<module>"}};
    if (is_failure) return;
    if (is_source && rest.size() == line.size() && !frames_.empty()) frames_.back().source = line;
  }

  // Returns what follows the frames: a paste may have lost its line breaks.
  std::string_view read_frames(std::string_view line) {
    static const Pattern python(R"re(File "([^"]+)"(?:, line (\d+)(?:,? in ([\w<>.]+))?)?)re", "File \"");
    static const Pattern others(
        R"(^(?:File )?\[?([^"\[\]=(]*\.pyx?)(?::(\d+))?(?:\]\(\S+\))?[:,]? in ([\w<>.]+)|^(Cell In ?\[|\[?<ipython-input))");
    std::vector<Views> found = python.match_all(line);
    awaits_source_ = !found.empty() || contains(line, ": in ");
    if (found.empty()) found = others.match_all(line);
    awaits_source_ = awaits_source_ && !found.empty() && !in_crash_;
    for (const auto& groups : found) {
      Frame frame = frame_at(groups[1]);
      frame.path = groups[1];
      frame.line_number = groups[2];
      frame.function = groups[3];
      last_frame_number_ = number_;
      std::vector<Frame>& frames = in_crash_ ? failures_.back().frames : frames_;
      if (in_crash_ && frames.size() == most_frames) break;
      if (frames.size() == most_frames) frames.erase(frames.begin());
      frames.insert(in_crash_ ? frames.begin() : frames.end(), std::move(frame));
    }
    return found.empty() ? line : after(line, found.back()[0]);
  }

  bool read_crash(std::string_view line) {
    static const Pattern crash(
        R"((?:^|\d\s+|/(?:s|it)\]|Fatal Python error: |zsh: )(?:[Ii]llegal (?:hardware )?instruction|[Ss]egmentation fault|Aborted|Abort trap|abort))"
        R"((?:$|:? \d|\s+\(core dumped\)|\s\s)|signal \d*:? ?\(?SIG(?:ILL|SEGV|ABRT))",
        "nstruction\negmentation\nbort\nSIG");
    if (!crash.found_in(line)) return false;
    frames_.clear();
    in_crash_ = add("signal", line) && line.starts_with("Fatal Python error");
    return true;
  }

  bool read_exception(std::string_view line, bool ends_traceback) {
    static const Pattern exception(
        R"(\b(\w*(?:Error|Exception))(?:\(\w+\))?:|undefined symbol|undefined: _Z|No module named|cannot import name|module '[\w.]+' has no attribute)");
    static const Pattern any_exception(
        R"(^(?:[a-z_]\w*\.)*_?([A-Z][a-z]+[A-Z]\w+|Exception)(?:: |$)|^(?:[a-z_]\w*\.)+(\w+): )");
    static const Pattern source(R"(\bexcept\b|\braise\b)", "except\nraise");
    static const Pattern warning(R"((?i)warn|: [IW] \S+\.cc:\d|^[IW] ?\S.*\.cc:\d)");
    Views found = exception.match(line);
    if (found.empty() && ends_traceback) found = any_exception.match(line);
    if (found.empty() || found[1] == "KeyboardInterrupt") return false;
    // A model's "Test Error: 0.12" is a measure.
    static const Pattern measure(R"(\w Error:\s*(?:$|\d[\d.e%-]*(?:$|[,\s]+[\w ]+[:=] ?\d)))", " Error:");
    if (!ends_traceback && measure.found_in(line)) return false;
    const auto before = line.substr(0, offset_in(line, found[0]));
    // Celery puts WARNING before all that a task prints.
    if (source.found_in(before) || (!ends_traceback && warning.found_in(before))) return false;
    in_crash_ = false;
    add(found[1].empty() && found.size() > 2 ? found[2] : found[1], line);
    return true;
  }

  bool add(std::string_view type, std::string_view line) {
    const std::string place = frames_.empty() ? "" : frames_.back().module;
    const bool is_new = seen_.insert(place + " " + std::string(line)).second;
    if (is_new && failures_.size() == most_failures) {
      failures_.erase(failures_.begin() + most_failures / 2);
      ++left_out_;
    }
    if (is_new) failures_.push_back({std::string(type), std::string(line), log_.origin(number_), frames_});
    frames_.clear();
    awaits_source_ = false;
    has_heading_ = false;
    return is_new;
  }

  const Log& log_;
  std::size_t number_ = 0;
  std::vector<Frame> frames_;
  std::size_t last_frame_number_ = 0;
  std::size_t left_out_ = 0;
  bool has_heading_ = false;
  bool awaits_source_ = false;
  bool in_crash_ = false;  // its frames follow it, the innermost first
  std::set<std::string> seen_;
  std::vector<Failure> failures_;
};

}  // namespace

bool may_tell_of_failure(std::string_view line) {
  static const Pattern telling(
      R"(Error|Exception|Traceback|\.pyx?\b|File "|Cell In|ipython-input|exception|symbol|Symbol|No module|cannot import|has no attribute|Failed to import)"
      R"(|llegal [Ii]nstruction|egmentation fault|Abort|zsh: |SIG[A-Z]|->)");
  return telling.found_in(line);
}

Frame frame_at(std::string_view path) {
  static const Pattern in_package(R"((?i)^.*(?:site|dist)-packages/+(?:[^/]+\.egg/)?([^.]+))");
  // Cython gives paths from the package's own top.
  static const Pattern compiled(R"(^(\w+/[^.]+)\.pyx$)", ".pyx");
  static const Pattern standard(R"((?i)^<frozen |/lib(?:64)?/python\d[\d.]*t?/|:/.*/Lib/|^importlib/)");
  const std::string plain = replace_all(path, "\\", "/");
  // A bundled library's path may climb out of one package and into another.
  const std::string_view top = contains(plain, "/../../") ? cut(plain, "/../../").first : plain;
  Views found = in_package.match(top);
  if (found.empty()) found = compiled.match(top);
  if (!found.empty()) return {.place = Frame::Place::package, .module = replace_all(found[1], "/", ".")};
  return {.place = standard.found_in(plain) ? Frame::Place::standard_library : Frame::Place::own_code};
}

FailureList find_failures(const Log& log) { return FailureFinder(log).find(); }

}  // namespace tensordoctor
