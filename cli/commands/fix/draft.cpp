#include "cli/commands/fix/draft.hpp"

#include <fmt/core.h>

#include "cli/commands/fix/bounds.hpp"
#include "cli/output.hpp"
#include "rules/engine/checks/checks.hpp"
#include "rules/engine/cure/projection.hpp"

namespace tensordoctor {
namespace {

std::string advice_on(const DeclaredAt& declared, const std::string& wish) {
  const std::string file = short_path(declared.file->path);
  switch (declared.file->obstacle) {
    case DeclaringFile::Obstacle::compiled:
      return file + " is generated, so it is not edited. Generate it again" +
             (declared.file->compiled_by.empty() ? "." : "; its heading says: " + declared.file->compiled_by);
    case DeclaringFile::Obstacle::hashes:
      return fmt::format("{} has hashes, so it is not edited. It needs {}, with new hashes.", file, wish);
    case DeclaringFile::Obstacle::encoding:
      return fmt::format("{} is not plain UTF-8 with LF or CRLF, so it is not edited. It needs {}.", file,
                         wish);
    case DeclaringFile::Obstacle::outside:
      return fmt::format("{} lies outside the project, so it is not edited. It needs {}.", file, wish);
    case DeclaringFile::Obstacle::none:
      break;
  }
  return fmt::format("{} does not give a range of versions, so it is not edited. It needs {}.",
                     declared.place(), wish);
}

class Drafter {
 public:
  Drafter(const DeclaredPackages& declared, const Cure& cure, const DraftOptions& options)
      : declared_(declared), cure_(cure), options_(options), rewriter_(options.python) {}

  Draft run() {
    for (const auto& change : cure_.plan.changes) {
      const std::string name =
          distribution_in(change, declared_.environment().catalogue(), cure_.is_by_conda);
      if (const auto after = Version::parse(change.after); after && change.before != change.after)
        write_move(name, change, *after);
      for (const auto& at : change.after.empty() ? declared_.entries_for(name) : std::vector<DeclaredAt>{}) {
        if (!at.entry->only_constrains)
          draft_.remarks.push_back(
              fmt::format("{} would bring {} back. Take it out there.", at.place(), name));
      }
    }
    draft_.edit = rewriter_.result();
    return std::move(draft_);
  }

 private:
  // Nothing if no rule names it, and it only moves with the rest.
  [[nodiscard]] std::optional<Range> range_wanted(const std::string& name) const {
    std::optional<Range> wanted;
    for (const auto& constraint : cure_.plan.constraints) {
      if (constraint.only_follows || constraint.name() != name) continue;
      wanted = Range::parse(constraint.specifier)
                   .value_or(Range::everything())
                   .intersection(wanted.value_or(Range::everything()));
    }
    return wanted;
  }

  void write_move(const std::string& name, const Change& change, const Version& after) {
    const auto wanted = range_wanted(name);
    const auto locked = options_.locked_at.find(change.name);
    const bool has_strayed = locked != options_.locked_at.end();
    const VersionMove move{Version::parse(change.before), after, wanted.value_or(Range::everything()),
                           is_framework(declared_.environment(), name)};
    const std::vector<DeclaredAt> entries = declared_.entries_for(name);
    const auto range_for = [&](const Range& declared) {
      const std::string bound = bound_for(move, declared);
      return has_strayed ? bound_for({locked->second, after}, Range::parse(bound).value_or(declared)) : bound;
    };
    for (const auto& at : entries_to_change(entries, move, wanted || has_strayed)) {
      const std::string range = at.entry->names_a_build
                                    ? pin_with_build(*at.entry, change)
                                    : range_for(at.entry->range.value_or(Range::everything()));
      if (at.file->obstacle != DeclaringFile::Obstacle::none || !at.entry->range) {
        add_once(draft_.remarks, advice_on(at, name + range));
      } else {
        rewriter_.replace_range(at, range);
        add_once(draft_.edited, change.name);
      }
    }
    const auto is_generated = [](const DeclaredAt& at) {
      return at.file->obstacle == DeclaringFile::Obstacle::compiled;
    };
    if (wanted && std::ranges::all_of(entries, is_generated))
      add_entry(name, change, range_for(Range::everything()));
  }

  // A range that admits neither version is of another set-up, as of a file for another GPU, if there is a
  // choice.
  static std::vector<DeclaredAt> entries_to_change(std::vector<DeclaredAt> entries, const VersionMove& move,
                                                   bool must_exclude_old) {
    const auto admits_old = [&](const DeclaredAt& at) {
      return move.before && admits(at.entry->range.value_or(Range::everything()), *move.before);
    };
    const auto admits_new = [&](const DeclaredAt& at) {
      return admits(at.entry->range.value_or(Range::everything()), move.after);
    };
    const bool has_choice =
        std::ranges::any_of(entries, [&](const DeclaredAt& at) { return admits_old(at) || admits_new(at); });
    std::erase_if(entries, [&](const DeclaredAt& at) {
      return admits_old(at) ? admits_new(at) && !must_exclude_old : has_choice;
    });
    return entries;
  }

  // No bound can name a build.
  static std::string pin_with_build(const Declaration& entry, const Change& change) {
    return entry.is_conda && !change.build.empty() ? "=" + change.after + "=" + change.build
                                                   : "==" + change.after;
  }

  void add_entry(const std::string& name, const Change& change, const std::string& range) {
    if (const auto neighbour = declared_.neighbour_for(name, cure_.is_by_conda)) {
      rewriter_.add_before(*neighbour, change.name, range);
      add_once(draft_.edited, change.name);
    } else {
      draft_.remarks.push_back(fmt::format("The project does not declare {}. If it needs it, add {}{}.", name,
                                           change.name, range));
    }
  }

  const DeclaredPackages& declared_;
  const Cure& cure_;
  const DraftOptions& options_;
  Rewriter rewriter_;
  Draft draft_;
};

}  // namespace

Draft draft_edits(const DeclaredPackages& declared, const Cure& cure, const DraftOptions& options) {
  return Drafter(declared, cure, options).run();
}

}  // namespace tensordoctor
