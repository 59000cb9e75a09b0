// Asks pip, uv or conda what it would do, and reads the answer.

#include "base/encoding.hpp"
#include "base/json.hpp"
#include "base/pattern.hpp"
#include "facts/pep/requirement.hpp"
#include "probes/host/scratch.hpp"
#include "probes/installers/installer.hpp"

namespace tensordoctor {

std::string gist_of(std::string_view text) {
  constexpr std::size_t longest = 500;
  static const Pattern start(
      R"((?:The conflict is caused by:|No solution found when resolving dependencies:?|Could not solve for environment specs)(?:\s*cause:|\s*╰─▶)?)");
  static const Pattern end(R"(\n\s*(?:To fix this|Additionally,|hint:)|\(from versions: [^n])");
  const Views opening = start.match(text);
  if (!opening.empty()) text = after(text, opening[0]);
  if (opening.empty() && contains(text, "ERROR: ")) text = cut(text, "ERROR: ").second;
  if (opening.empty() && contains(text, "error: ")) text = cut(text, "error: ").second;
  if (const Views closing = end.match(text); !closing.empty())
    text = text.substr(0, offset_in(text, closing[0]));
  const Views words = split_words(text);
  const std::string line = join(Strings(words.begin(), words.end()), " ");
  return line.size() > longest ? line.substr(0, longest) + "..." : line;
}

namespace {

// "Downloading six-1.16.0-py2.py3-none-any.whl (11 kB)". 0 if it fetched only the metadata.
std::uint64_t size_told_by_pip(std::string_view output, std::string_view url) {
  static const Pattern download(R"((?:Downloading|Using cached) (\S+) \((\d+)(?:\.(\d))? (kB|MB)\))");
  for (const Views& found : download.match_all(output)) {
    const std::uint64_t tenths = parse_number(found[2]).value_or(0) * 10 + parse_number(found[3]).value_or(0);
    if (url.ends_with(found[1])) return tenths * (found[4] == "MB" ? 100'000 : 100);
  }
  return 0;
}

class DryRun {
 public:
  DryRun(const Host& host, const Installer& installer, std::chrono::milliseconds deadline)
      : host_(host), installer_(installer), deadline_(deadline) {}

  [[nodiscard]] Proposal ask_wheel_installer(const Request& request, Strings words) const {
    std::string constraints;
    for (const auto& [name, version] : request.held) constraints.append(name + "==").append(version + "\n");
    for (const auto& [name, specifier] : request.limits) constraints.append(name).append(specifier + "\n");
    for (const auto& page : request.wheel_pages) words.push_back("--find-links=" + page);
    if (!request.platform.empty()) words.push_back("--python-platform=" + request.platform);
    if (!request.python_version.empty()) words.push_back("--python-version=" + request.python_version);
    const bool is_uv = installer_.kind == "uv";
    // Before 0.13, uv splits this path at spaces, so it gets the file as its input.
    const std::string file = constraints.empty() ? "" : scratch_.write("constraints.txt", constraints);
    if (!file.empty()) words.insert(words.begin(), {"--constraint", is_uv ? "-" : file});
    for (const auto& name : installer_.may_build ? request.compiled : Strings{":all:"})
      words.push_back("--only-binary=" + name);
    if (request.from_scratch && is_uv) words.insert(words.end(), {"--reinstall", "--upgrade"});
    if (request.from_scratch && !is_uv) words.emplace_back("--ignore-installed");
    if (request.without_dependencies) words.emplace_back("--no-deps");
    // A bare date would be read in the local time zone.
    if (!request.as_of.empty())
      words.push_back((is_uv ? "--exclude-newer=" : "--uploaded-prior-to=") + request.as_of + "T23:59:59Z");
    return is_uv ? ask_uv(words, file) : ask_pip(words);
  }

  [[nodiscard]] Proposal ask_conda(const Request& request) const {
    Strings words{"--json"};
    for (const auto& [name, version] : request.held)
      words.push_back(std::string(name).append("==" + version));
    for (const auto& [name, specifier] : request.wanted) {
      Strings clauses;
      for (const auto clause : split(specifier, ','))
        clauses.emplace_back(clause.starts_with("==") && clause.ends_with('*') ? clause.substr(2) : clause);
      words.emplace_back(trim(name + " " + join(clauses, ",")));
    }
    const auto outcome = run(words);
    if (!outcome) return tl::unexpected(outcome.error());
    const auto document = parse_json(outcome->output);
    if (!document) return refusal(name() + " did not answer in JSON", true);
    ByName<Change> changes;
    for (const auto& record : list_in(*document, "/actions/UNLINK"))
      changes[text_in(record, "/name")] = {.name = text_in(record, "/name")};
    for (const auto& record : list_in(*document, "/actions/LINK")) {
      changes[text_in(record, "/name")] = {.name = text_in(record, "/name"),
                                           .after = text_in(record, "/version"),
                                           .build = text_in(record, "/build_string")};
    }
    for (const auto& record : list_in(*document, "/actions/FETCH")) {
      const auto change = changes.find(text_in(record, "/name"));
      if (change != changes.end() && record.contains("size") && record["size"].is_number_unsigned())
        change->second.download_size = record["size"];
    }
    return values_of(changes);
  }

  [[nodiscard]] Proposal ask_for_pins(Strings pins) const {
    pins.insert(pins.begin(), "--no-deps");
    return run(pins).map([](const CommandOutcome&) { return std::vector<Change>{}; });
  }

 private:
  [[nodiscard]] std::string name() const { return installer_.tool.typed.back(); }

  static std::vector<Change> values_of(const ByName<Change>& changes) {
    std::vector<Change> values;
    for (const auto& entry : changes) values.push_back(entry.second);
    return values;
  }

  [[nodiscard]] Proposal ask_uv(const Strings& words, const std::string& input_file) const {
    static const Pattern addition(R"((?m)^ \+ ([\w.-]+)==(\S+))");
    const auto outcome = run(words, input_file);
    if (!outcome) return tl::unexpected(outcome.error());
    ByName<Change> changes;
    for (const Views& found : addition.match_all(outcome->errors))
      changes[std::string(found[1])] = {.name = normalize_name(found[1]), .after = std::string(found[2])};
    return values_of(changes);
  }

  [[nodiscard]] Proposal ask_pip(Strings words) const {
    const std::string path = scratch_.path_of("report.json");
    words.insert(words.begin(), {"--report", path, "--no-input", "--retries=2", "--progress-bar=off"});
    const auto outcome = run(words);
    if (!outcome) return tl::unexpected(outcome.error());
    const auto report = parse_json(host_.text_of(path));
    if (!report) return refusal("pip wrote no report", true);
    ByName<Change> changes;
    for (const auto& item : list_in(*report, "/install")) {
      const std::string package = normalize_name(text_in(item, "/metadata/name"));
      changes[package] = {
          .name = package,
          .after = text_in(item, "/metadata/version"),
          .download_size = size_told_by_pip(outcome->output, text_in(item, "/download_info/url"))};
    }
    return values_of(changes);
  }

  [[nodiscard]] tl::expected<CommandOutcome, Refusal> run(const Strings& words,
                                                          const std::string& input_file = "") const {
    static const Pattern no_index(
        "Failed to fetch|network was disabled|after connection broken|CondaHTTPError|CondaSSLError|Download "
        "error");
    const Command command{
        .arguments = installer_.tool.with({"install", "--dry-run"})
                         .with(installer_.target)
                         .with(installer_.index)
                         .with(words)
                         .arguments(),
        .variables = {{"NO_COLOR", "1"}, {"FORCE_COLOR", std::nullopt}, {"UV_NO_WRAP", "1"}},
        .deadline = deadline_,
        .input_file = input_file,
        .largest_output = largest_file};
    auto outcome = host_.run(command);
    if (!outcome || outcome->end != CommandOutcome::End::exited) {
      return tl::unexpected(
          Refusal{.reason = name() + " " + describe_failure(command, outcome),
                  .is_final = !outcome,
                  .ran_out_of_time = outcome && outcome->end == CommandOutcome::End::timed_out});
    }
    if (outcome->succeeded()) return std::move(*outcome);

    std::string complaint = outcome->errors + outcome->output;
    if (const auto document = parse_json(outcome->output)) {
      complaint = outcome->errors + text_in(*document, "/message");
      for (const auto& entry : list_in(*document, "/log_history")) {
        if (text_in(entry, "/level") != "critical") complaint += text_in(entry, "/message") + "\n";
      }
    }
    if (no_index.found_in(complaint)) return refusal(name() + " could not reach its package index", true);
    static const Pattern too_late(R"(The requested version, \S+ was published at (\d{4}-\d\d-\d\d)T)");
    const Views day = too_late.match(complaint);
    return tl::unexpected(Refusal{.reason = name() + " says: " + gist_of(strip_escapes(complaint)),
                                  .published_on = std::string(day.empty() ? "" : day[1])});
  }

  const Host& host_;
  const Installer& installer_;
  std::chrono::milliseconds deadline_;
  ScratchFolder scratch_;
};

}  // namespace

Proposal check_on_offer(const Host& host, const Installer& installer, const std::vector<Change>& changes) {
  constexpr std::chrono::minutes deadline{10};
  Strings pins;
  for (const auto& change : changes) {
    if (!change.after.empty()) pins.push_back(pin_of(installer, change));
  }
  return pins.empty() ? Proposal() : DryRun(host, installer, deadline).ask_for_pins(pins);
}

Proposal dry_run(const Host& host, const Installer& installer, const Request& request,
                 std::chrono::milliseconds deadline) {
  if (!request.as_of.empty() && !installer.knows_dates)
    return refusal("resolving as of a date needs uv on PATH, or pip 26.0 or later in the environment", true);
  const DryRun asker(host, installer, deadline);
  if (installer.kind != "conda" && !request.reinstalled.empty()) {
    Strings words = request.reinstalled;
    words.insert(words.begin(), {"--force-reinstall", "--no-deps"});
    if (auto on_offer = asker.ask_wheel_installer({.compiled = request.compiled}, words); !on_offer)
      return on_offer;
  }
  if (request.wanted.empty()) return {};
  Strings words;
  for (const auto& [name, specifier] : request.wanted) words.push_back(name + specifier);
  Proposal proposal =
      installer.kind == "conda" ? asker.ask_conda(request) : asker.ask_wheel_installer(request, words);
  if (proposal && !std::all_of(proposal->begin(), proposal->end(), is_well_formed))
    return refusal(installer.tool.typed.back() + " proposed something that is not a package and a version");
  return proposal;
}

}  // namespace tensordoctor
