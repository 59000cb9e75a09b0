#pragma once

#include <tl/expected.hpp>

#include <string>
#include <tuple>
#include <vector>

#include "facts/snapshot.hpp"

namespace tensordoctor {

// What an installer's resolver is asked, in its own names for packages.
struct Request {
  ByName<std::string> wanted;  // specifiers, by name and extras
  ByName<std::string> held;    // versions that must stay
  Strings reinstalled;         // pins that must still be on offer
  Strings compiled;            // packages that must not be built from source
  bool from_scratch = false;   // as if nothing were installed, so that the answer lists all that is needed
  bool without_dependencies = false;
  std::string as_of;           // the last day on which a release may have been published
  ByName<std::string> limits;  // specifiers for packages that are installed only if something needs them
  Strings wheel_pages;         // lists of wheels to consider besides the index, each for one package
  // Of another machine to resolve for, which only uv can do. The platform is a target triple.
  std::string platform;
  std::string python_version;
  bool operator==(const Request&) const = default;
};

// Narrows one of a request's specifiers.
inline void add_clause(std::string& specifier, const std::string& clause) {
  specifier += (specifier.empty() || clause.empty() ? "" : ",") + clause;
}

// An empty version means not installed, and equal ones a reinstall.
struct Change {
  std::string name;
  std::string before;
  std::string after;
  std::string build;                // conda's
  std::string url;                  // to install from, in place of an index
  std::size_t stale_records = 0;    // of other versions in the same folder, which must go first
  std::string wheel_page;           // that lists its wheel, if the index does not
  std::uint64_t download_size = 0;  // in bytes, if known

  // An installer states a size only now and then.
  bool operator==(const Change& other) const {
    return std::tie(name, before, after, build, url, stale_records, wheel_page) ==
           std::tie(other.name, other.before, other.after, other.build, other.url, other.stale_records,
                    other.wheel_page);
  }
};

struct Refusal {
  std::string reason;
  bool is_final = false;  // no other request would fare better
  bool ran_out_of_time = false;
  std::string published_on;  // the day of the release that was asked for, if that was too late
};

using Proposal = tl::expected<std::vector<Change>, Refusal>;

inline tl::unexpected<Refusal> refusal(std::string reason, bool is_final = false) {
  return tl::unexpected<Refusal>({std::move(reason), is_final});
}

}  // namespace tensordoctor
