// Prints what our ELF reader makes of each file, for comparison with readelf.

#include <iostream>

#include "base/json.hpp"
#include "probes/binaries/elf.hpp"
#include "probes/host/real_host.hpp"

namespace tensordoctor {
namespace {

Json describe(const Elf& elf) {
  Json result{{"soname", elf.soname},
              {"rpath", elf.rpath.value_or("")},
              {"runpath", elf.runpath.value_or("")},
              {"needed", elf.needed},
              {"versions", elf.versions},
              {"version_needs", Json::array()},
              {"undefined", Json::array()},
              {"executable_stack", elf.needs_executable_stack}};
  for (const auto& need : elf.version_needs) result["version_needs"].push_back(need.version);
  for (const auto& need : elf.symbol_needs())
    result["undefined"].push_back(
        std::string(need.name).append(need.version.empty() ? "" : "@").append(need.version));
  return result;
}

}  // namespace
}  // namespace tensordoctor

int main(int count, char** arguments) try {
  using namespace tensordoctor;
  for (const auto& path : Strings(arguments + 1, arguments + count))
    std::cout << describe(Elf(real_host()->map_file(path).value().bytes)).dump() << "\n";
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << "\n";
  return 1;
}
