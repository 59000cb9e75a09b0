#pragma once

#include "probes/readers/claims.hpp"
#include "probes/readers/paste/lines.hpp"

namespace tensordoctor {

// "torch 2.4.0" in running text.
struct Mention {
  std::string name;
  std::string version;
  bool is_pin = false;
  bool is_change = false;  // "after upgrading to torch 2.4.0"
  Doubt doubt = Doubt::none;
};

// Claims the mentions that nothing puts in doubt. Returns whether there were any.
bool read_mentions(std::string_view text, Rank rank, const Place& place, Claims& claims);

// Reads what a person wrote, line by line. Versions that "worked" are not the ones installed, unless the
// writer goes on to say which package was changed since: the others then stayed.
class ProseReader {
 public:
  explicit ProseReader(Claims& claims) : claims_(claims) {}

  void read(std::string_view text, const Place& place);
  void finish();

 private:
  Claims& claims_;
  std::vector<std::pair<Mention, Place>> worked_;
  std::size_t before_change_ = 0;  // how many of those
};

}  // namespace tensordoctor
