#include "facts/logs/traceback.hpp"

#include <set>
#include <span>

#include "base/pattern.hpp"
#include "facts/logs/exception_line.hpp"
#include "facts/logs/frame_line.hpp"

namespace tensordoctor {
namespace {

constexpr std::size_t most_frames = 64;

// People shorten a path to ".../package/module.py". A frame in its __init__.py shows that it is a package.
void restore_shortened_paths(std::vector<Frame>& frames) {
  const auto inner_path = [](const Frame& frame) {
    std::string_view path = frame.path;
    const bool is_short =
        frame.place == Frame::Place::own_code && (consume(path, "...") || consume(path, "/..."));
    return is_short ? replace_all(path, "\\", "/") : "";
  };
  Strings tops;
  for (const auto& frame : frames) {
    const std::string path = inner_path(frame);
    if (path.ends_with("/__init__.py") && std::ranges::count(path, '/') == 2)
      add_once(tops, path.substr(0, path.rfind('/') + 1));
  }
  for (auto& frame : tops.empty() ? std::span<Frame>() : std::span(frames)) {
    const std::string path = inner_path(frame);
    if (std::ranges::none_of(tops, [&](const std::string& top) { return path.starts_with(top); })) continue;
    frame.place = Frame::Place::package;
    frame.module = frame_at("site-packages" + path).module;
  }
}

class FailureFinder {
 public:
  explicit FailureFinder(const Log& log) : log_(log) {}

  FailureList find() {
    std::string_view rest = log_.text;
    for (number_ = 1; !rest.empty(); ++number_) {
      const auto [line, remainder] = cut(rest, "\n");
      rest = remainder;
      if (is_near_frames() || may_tell_of_failure(line)) read(line);
    }
    // People quote the error first, and then a traceback that stops short of it.
    for (auto& failure : failures_) {
      if (!failure.frames.empty() || failure.type == "signal" || open_.frames.empty()) continue;
      failure.frames = open_.frames;
      failure.is_doubtful = true;
    }
    return {std::move(failures_), left_out_};
  }

 private:
  // A traceback whose exception is still to come.
  struct OpenTraceback {
    std::vector<Frame> frames;
    bool has_heading = false;
    std::string_view announced;   // the exception's name, which IPython's heading gives
    std::size_t last_line = 0;    // that belonged to a frame
    std::size_t indentation = 0;  // of the last frame
    bool awaits_source = false;
    bool has_listing = false;
    bool is_cut = false;          // after its last frame, so that the innermost is unknown
    std::size_t before_fold = 0;  // how many frames came before Colab's "12 frames"
    std::size_t folded = 0;
  };

  [[nodiscard]] bool is_near_frames() const {
    constexpr std::size_t reach = 4;
    return (!open_.frames.empty() || !open_.announced.empty()) && number_ <= open_.last_line + reach;
  }

  void read(std::string_view whole) {
    std::string_view line = bare_line(whole);
    if (consume(line, "| ")) line = trim(line);  // an exception group's margin
    if (line.empty()) return;
    read_structure(line);
    const std::size_t indentation = indentation_of(whole);
    if (indentation <= open_.indentation && has(Views{"...", "…", "[...]"}, line)) {
      open_.is_cut = true;
      open_.awaits_source = false;
    }
    if (const auto frame = frame_in(line)) return add_frame(*frame, indentation);
    if (read_source(line, indentation)) return;

    const bool follows_frame = std::exchange(open_.awaits_source, false);
    const bool is_marked = trim(whole).starts_with("E  ");
    const bool is_failure =
        read_crash(line) || read_exception(line, place_of(line, follows_frame, is_marked));
    if (!is_failure && is_marked && line.starts_with("assert ") && is_near_frames()) {
      add("AssertionError", "AssertionError: " + std::string(line));
    } else if (!is_failure && follows_frame) {
      open_.frames.back().source = line;  // a paste may have lost its indentation
      open_.last_line = number_;
    }
    // Hugging Face's lazy modules name the importer here, and the error on the next line.
    static const Pattern lazy_import(R"(Failed to import ([\w.]+) because of the following error)",
                                     "Failed to import ");
    if (const Views found = lazy_import.match(line); !found.empty())
      open_ = {.frames = {{Frame::Place::package, std::string(found[1]), "<module>"}}, .last_line = number_};
  }

  void read_structure(std::string_view line) {
    if (contains(line, traceback_heading)) {
      const auto before = trim(cut(line, traceback_heading).first);
      const bool is_ipythons = line.ends_with(')') && !contains(before, " ");
      open_ = {.has_heading = true, .announced = is_ipythons ? before : "", .last_line = number_};
      in_crash_ = false;
    }
    if (line.starts_with("During handling of the above exception") && !failures_.empty())
      failures_.back().is_doubtful = true;
    // faulthandler goes on to the other threads.
    if (in_crash_ && line.starts_with("Thread ") && !failures_.back().frames.empty()) in_crash_ = false;
    if (const auto count = line.ends_with(" frames") ? parse_number(cut(line, " ").first) : std::nullopt) {
      open_.before_fold = open_.frames.size();
      open_.folded = *count;
    }
  }

  void add_frame(const FrameLine& found, std::size_t indentation) {
    Frame frame = frame_at(found.path);
    // Markdown hides "<frozen importlib._bootstrap>", as it does "<stdin>".
    if (found.path.empty() && !found.has_listing && found.function != "<module>")
      frame.place = Frame::Place::standard_library;
    frame.path = found.path;
    frame.line_number = found.line_number;
    frame.function = found.function;
    if (in_crash_) {
      std::vector<Frame>& frames = failures_.back().frames;
      if (frames.size() < most_frames) frames.insert(frames.begin(), std::move(frame));
      return;
    }
    if (open_.frames.size() == most_frames) open_.frames.erase(open_.frames.begin());
    open_.frames.push_back(std::move(frame));
    open_.last_line = number_;
    open_.indentation = indentation;
    open_.has_listing = found.has_listing;
    // IPython's plain mode has Python's heading and one line of source.
    open_.awaits_source = !found.has_listing || (open_.has_heading && open_.announced.empty());
    open_.is_cut = false;
  }

  // Whether the line is the last frame's code or variables, which may quote any error.
  bool read_source(std::string_view line, std::size_t indentation) {
    if (const auto source = marked_source_in(line)) {
      if (!open_.frames.empty() && !open_.is_cut) open_.frames.back().source = *source;
    } else {
      const bool is_listed =
          open_.has_listing && (parse_number(cut(line, " ").first) || line.starts_with("(..."));
      const bool is_under_frame =
          indentation > open_.indentation && (open_.awaits_source || number_ == open_.last_line + 1);
      if (open_.frames.empty() || !is_near_frames() || starts_with_exception(line) ||
          !(is_listed || is_under_frame))
        return false;
      if (open_.awaits_source && !is_listed) open_.frames.back().source = line;
    }
    open_.awaits_source = false;
    open_.last_line = number_;
    return true;
  }

  [[nodiscard]] LinePlace place_of(std::string_view line, bool follows_frame, bool is_marked) const {
    if (!open_.announced.empty() && cut(line, ":").first == open_.announced)
      return LinePlace::ends_for_certain;
    if (open_.frames.empty() || !is_near_frames()) return LinePlace::anywhere;
    if (is_marked) return LinePlace::ends_for_certain;
    // Unless it has a message, a name straight after a frame may be source.
    if (follows_frame && !contains(line, ": ") && !starts_with_exception(line)) return LinePlace::anywhere;
    if (!open_.has_heading) return LinePlace::near_frames;
    // In a paste, prose may follow a traceback that was cut short.
    const bool is_own_line = !log_.is_paste || contains(open_.frames.back().source, cut(line, ":").first);
    return is_own_line && !follows_frame && number_ == open_.last_line + 1 ? LinePlace::ends_for_certain
                                                                           : LinePlace::ends_traceback;
  }

  bool read_crash(std::string_view line) {
    if (!tells_of_crash(line)) return false;
    open_ = {};
    in_crash_ =
        add("signal", line) && (line.starts_with("Fatal Python error") || line.starts_with("Windows fatal"));
    return true;
  }

  bool read_exception(std::string_view line, LinePlace place) {
    const auto type = exception_in(line, place);
    if (!type) return false;
    in_crash_ = false;
    if (*type == "KeyboardInterrupt") {
      open_ = {};
    } else if (!is_shortened_repeat(line, *type) && add(*type, line) && contains(line, " sub-exception")) {
      failures_.back().is_doubtful = true;  // the group's members follow, and are the cause
    }
    return true;
  }

  // pytest's summary gives each exception again, cut to the terminal's width.
  [[nodiscard]] bool is_shortened_repeat(std::string_view line, std::string_view type) const {
    if (!line.ends_with("...") || type.empty() || !open_.frames.empty()) return false;
    const auto start = line.substr(offset_in(line, type), line.size() - offset_in(line, type) - 3);
    return std::any_of(failures_.begin(), failures_.end(),
                       [&](const Failure& failure) { return contains(failure.line, start); });
  }

  // Where Colab left frames out, the package before the gap did not call the one after it.
  void drop_frames_before_fold() {
    std::vector<Frame>& frames = open_.frames;
    if (open_.before_fold > frames.size() || frames.size() - open_.before_fold > open_.folded) return;
    const auto fold = frames.begin() + static_cast<std::ptrdiff_t>(open_.before_fold);
    const auto is_package = [](const Frame& frame) { return frame.place == Frame::Place::package; };
    if (fold != frames.end()) frames.erase(std::remove_if(frames.begin(), fold, is_package), fold);
  }

  bool add(std::string_view type, std::string_view line) {
    constexpr std::size_t farthest_frames = 100;
    restore_shortened_paths(open_.frames);
    drop_frames_before_fold();
    const bool has_frames = !open_.frames.empty();
    const std::string place = has_frames ? open_.frames.back().module + ":" : "";
    const bool is_new = seen_.insert(place + " " + std::string(line)).second;
    if (is_new && failures_.size() == most_failures) {
      failures_.erase(failures_.begin() + most_failures / 2);
      ++left_out_;
    }
    if (is_new) {
      failures_.push_back({std::string(type), std::string(line), log_.origin(number_),
                           std::move(open_.frames),
                           has_frames && (open_.is_cut || number_ > open_.last_line + farthest_frames)});
    }
    open_ = {};
    return is_new;
  }

  const Log& log_;
  std::size_t number_ = 0;
  OpenTraceback open_;
  std::size_t left_out_ = 0;
  bool in_crash_ = false;  // its frames follow it, the innermost first
  std::set<std::string> seen_;
  std::vector<Failure> failures_;
};

}  // namespace

bool may_tell_of_failure(std::string_view line) {
  static const Pattern telling(
      R"(Error|Exception|Traceback|\.py[xc]?\b|File ["<]| In ?\[|ipython-input|<command-|exception|symbol|Symbol|No module|cannot import|has no attribute|Failed to import)"
      R"(|llegal [Ii]nstruction|egmentation fault|Abort|zsh: |SIG[A-Z]|->|DLL load|dlopen\(|not loaded: |Could not lo|\w\.[A-Z]\w+: )");
  return telling.found_in(line);
}

Frame frame_at(std::string_view path) {
  static const Pattern in_package(R"((?i)^.*(?:site|dist)-packages/+(?:[^/]+\.egg/)?([^.]+))");
  // Cython gives paths from the package's own top.
  static const Pattern compiled(R"(^(\w+/[^.]+)\.pyx$)", ".pyx");
  static const Pattern standard(R"((?i)^<frozen |/lib(?:64)?/python\d[\d.]*t?/|:/.*/Lib/|^importlib/)");
  std::string plain = replace_all(path, "\\", "/");
  // What Markdown leaves of "torch\__init__.py".
  if (constexpr std::string_view end = "_init_.py"; plain.ends_with(end))
    plain.replace(plain.size() - end.size(), end.size(), "/__init__.py");
  // A bundled library's path may climb out of one package and into another.
  const std::string_view top = contains(plain, "/../../") ? cut(plain, "/../../").first : plain;
  Views found = in_package.match(top);
  if (found.empty()) found = compiled.match(top);
  if (!found.empty()) return {.place = Frame::Place::package, .module = replace_all(found[1], "/", ".")};
  return {.place = standard.found_in(plain) ? Frame::Place::standard_library : Frame::Place::own_code};
}

FailureList find_failures(const Log& log) { return FailureFinder(log).find(); }

}  // namespace tensordoctor
