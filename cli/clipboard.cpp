#include "cli/clipboard.hpp"

#include <sodium.h>

#include <fstream>

#include "probes/host/real_host.hpp"
#include "probes/host/scratch.hpp"
#include "probes/host/services.hpp"

namespace tensordoctor {
namespace {

// OSC 52 asks the terminal, wherever that is. It never answers.
bool ask_terminal(const std::string& text) {
  const std::vector<unsigned char> bytes(text.begin(), text.end());
  std::vector<char> encoded(sodium_base64_encoded_len(bytes.size(), sodium_base64_VARIANT_ORIGINAL));
  sodium_bin2base64(encoded.data(), encoded.size(), bytes.data(), bytes.size(),
                    sodium_base64_VARIANT_ORIGINAL);
  return static_cast<bool>(std::ofstream(real_host()->is_windows() ? "CONOUT$" : "/dev/tty")
                           << "\x1b]52;c;" << encoded.data() << "\a" << std::flush);
}

}  // namespace

Result<std::string> copy_to_clipboard(const std::string& text) {
  const auto host = real_host();
  // Over SSH these would fill the clipboard of the wrong machine.
  if (!host->variable("SSH_CONNECTION") && !host->variable("SSH_TTY")) {
    if (set_clipboard(text)) return "Copied.";
    const ScratchFolder scratch;
    const std::string file = scratch.write("report.md", text);
    for (Strings words : std::vector<Strings>{{"pbcopy"},
                                              {"wl-copy"},
                                              {"xclip", "-selection", "clipboard"},
                                              {"xsel", "--clipboard", "--input"}}) {
      const std::string name = words.front();
      words.front() = host->find_program({name}).value_or("");
      const auto outcome = host->run({.arguments = words, .input_file = file});
      if (outcome && outcome->succeeded()) return "Copied with " + name + ".";
    }
  }
  if (ask_terminal(text))
    return "Sent to the terminal's clipboard. If nothing pastes, allow OSC 52 in its settings.";
  return failure("there is no clipboard: --copy needs a terminal, or pbcopy, wl-copy, xclip or xsel");
}

}  // namespace tensordoctor
