#include "cli/commands/plan/wish_list.hpp"

#include "base/pattern.hpp"
#include "cli/output.hpp"
#include "pipeline/input_file.hpp"
#include "probes/host/path.hpp"
#include "probes/host/real_host.hpp"
#include "probes/readers/manifest/requirements.hpp"

namespace tensordoctor {
namespace {

constexpr std::size_t most_wish_files = 100;

class WishReader {
 public:
  WishReader(const Options& options, const Snapshot& snapshot)
      : options_(options), markers_(marker_environment(snapshot)) {}

  Result<void> add(const Requirement& requirement, const std::string& place, bool is_limit) {
    if (requirement.applies(markers_) == Truth::no) return {};
    if (!requirement.url.empty()) return not_from_index(place);
    if (!is_limit) {
      list.wanted.push_back(requirement);
    } else if (!requirement.specifier.clauses.empty()) {
      std::string& limit = list.limits[requirement.name];
      limit += (limit.empty() ? "" : ",") + requirement.specifier.text();
    }
    return {};
  }

  Result<void> read(const std::string& path, bool holds_limits) {
    if (has(opened_, path)) return {};
    if (opened_.size() == most_wish_files)
      return failure("more than " + counted(most_wish_files, "file") + " are included");
    opened_.push_back(path);
    const auto file =
        spare_input(path, options_.output).and_then([&] { return read_whole(*real_host(), path); });
    if (!file) return failure(file.error());
    if (auto checked = check_lines(*file); !checked) return checked;
    for (const auto& [what, origin] : requirements_in(*file)) {
      Result<void> added = not_from_index(origin.text());
      if (const auto* named = std::get_if<ManifestLine::Distribution>(&what)) {
        added = add(named->requirement, origin.text(), holds_limits);
      } else if (const auto* other = std::get_if<ManifestLine::File>(&what)) {
        const std::string folder = parent_path(absolute_path(real_host()->working_folder(), path));
        added =
            read(short_path(absolute_path(folder, other->path)), holds_limits || other->holds_constraints);
      } else if (const auto* skipped = std::get_if<ManifestLine::Skipped>(&what)) {
        added = failure(origin.text() + " " + skipped->reason);
      }
      if (!added) return added;
    }
    return {};
  }

  WishList list;

 private:
  static Result<void> not_from_index(const std::string& place) {
    return failure(
        place +
        " names a folder, file or URL, and a plan is made only from an index. Install that afterwards.");
  }

  // For what the reader of requirements passes over, and an installer would obey.
  Result<void> check_lines(const Log& file) {
    static const Pattern index(R"(^(?:-[if]|--(?:(?:extra-)?index-url|find-links|no-index)))");
    static const Pattern archive(R"(^[^;#]*(?:://|\.whl\b|\.tar\.gz\b))");
    std::size_t number = 0;
    for (const auto line : split_lines(file.text)) {
      const std::string place = file.origin(++number).text();
      if (contains(line, "--hash"))
        add_once(list.remarks, "The plan's commands do not check the file's hashes.");
      if (!index.found_in(trim(line))) {
        if (archive.found_in(line) && !contains(line, ";")) return not_from_index(place);
      } else if (contains(line, "://download.pytorch.org/")) {
        add_once(list.remarks, place + " names PyTorch's index. The plan chooses that itself.");
      } else {
        return failure(
            place +
            " names an index. Take that line out, and put the index in the installer's configuration.");
      }
    }
    return {};
  }

  const Options& options_;
  MarkerEnvironment markers_;
  Strings opened_;
};

}  // namespace

Result<WishList> read_wish_list(const Options& options, const Snapshot& snapshot) {
  WishReader reader(options, snapshot);
  for (const auto& text : options.requirements) {
    const auto requirement = Requirement::parse(text);
    if ((text.ends_with(".txt") || text.ends_with(".in")) && real_host()->exists(text))
      return failure(text + " is a file. Give it with -r.");
    if (!requirement || text.ends_with(".whl"))
      return failure("'" + text + "' is not a requirement such as torch, 'jax[cuda12]' or 'numpy>=1.26,<2'");
    if (const auto added = reader.add(*requirement, "'" + text + "'", false); !added)
      return failure(added.error());
  }
  for (const auto& path : options.requirement_files) {
    if (const auto read = reader.read(path, false); !read) return failure(read.error());
  }
  if (reader.list.wanted.empty()) return failure("nothing is asked for. Try: tensordoctor plan torch");
  return std::move(reader.list);
}

}  // namespace tensordoctor
