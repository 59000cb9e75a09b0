#include "probes/readers/docker/stages.hpp"

#include <numeric>

#include "base/pattern.hpp"
#include "probes/host/path.hpp"
#include "probes/readers/docker/step.hpp"

namespace tensordoctor::docker {
namespace {

// "type=bind,source=a" gives {type: bind, source: a}.
Variables mount_fields(std::string_view mount) {
  static const ByName<std::string> synonyms{{"src", "source"}, {"dst", "target"}, {"destination", "target"}};
  Variables fields;
  for (const auto field : split(mount, ',')) {
    const auto [key, value] = cut(field, "=");
    const auto synonym = synonyms.find(key);
    fields[synonym == synonyms.end() ? std::string(key) : synonym->second] = value;
  }
  return fields;
}

// Small files that the Dockerfile takes from its context, which show where that is.
Strings files_from_context(const std::vector<Instruction>& instructions) {
  static const Pattern small_file(R"(^[\w./-]+\.(?:txt|in|toml|lock|ya?ml|cfg|sh|py|md)$)");
  Strings paths;
  for (const auto& instruction : instructions) {
    Strings words;
    if (has(Views{"copy", "add"}, instruction.keyword) && instruction.flag("--from").empty())
      words = instruction.exec_form().value_or(instruction_words(instruction.arguments));
    if (!words.empty()) words.pop_back();
    for (const auto mount : instruction.flag("--mount")) words.push_back(mount_fields(mount)["source"]);
    for (const auto& word : words) {
      if (small_file.found_in(word)) paths.push_back(absolute_path("/", word));
    }
  }
  return paths;
}

class StageBuilder {
 public:
  StageBuilder(const std::vector<Instruction>& instructions, const Project& project)
      : project_(project), context_(project, files_from_context(instructions)) {
    const std::string architecture = project.target().architecture == "aarch64" ? "arm64" : "amd64";
    for (const std::string side : {"TARGET", "BUILD"}) {
      global_arguments_[side + "PLATFORM"] = "linux/" + architecture;
      global_arguments_[side + "OS"] = "linux";
      global_arguments_[side + "ARCH"] = architecture;
    }
  }

  void follow(const Instruction& instruction) {
    const std::string& keyword = instruction.keyword;
    if (keyword == "arg") return declare(instruction);
    if (keyword == "from") return begin_stage(instruction);
    if (stages_.empty()) return;
    if (keyword == "env") set_variables(instruction);
    if (keyword == "workdir") {
      const std::string folder =
          expand_word(join(instruction_words(instruction.arguments), " "), variables());
      image().variables["PWD"] = path_in_image(folder, variables());
    }
    if (keyword == "shell") image().shell = instruction.exec_form().value_or(Strings());
    if (keyword == "copy" || keyword == "add") copy(instruction);
    if (keyword == "run") run(instruction);
  }

  std::vector<Stage> take() { return std::move(stages_); }

 private:
  Image& image() { return stages_.back().image; }
  [[nodiscard]] const Tables& tables() const { return project_.claims().vocabulary().tables; }
  [[nodiscard]] Origin origin(const Instruction& instruction) const {
    return project_.file().origin(instruction.line);
  }

  // ENV wins over ARG.
  Variables variables() {
    Variables all = stages_.empty() ? global_arguments_ : image().variables;
    if (!stages_.empty()) all.insert(arguments_.back().begin(), arguments_.back().end());
    for (const auto& [name, value] : all) context_.spend(1 + value.size() / 64);
    return all;
  }

  void declare(const Instruction& instruction) {
    for (const auto& word : instruction_words(instruction.arguments)) {
      const auto [name, text] = cut(word, "=");
      const std::string value = contains(word, "=") ? expand_word(text, variables())
                                                    : std::string(value_of(global_arguments_, name));
      Variables& declared = stages_.empty() ? global_arguments_ : arguments_.back();
      if (contains(word, "=") || !value.empty() || !declared.contains(name))
        declared[std::string(name)] = value;
    }
  }

  void set_variables(const Instruction& instruction) {
    Strings words = instruction_words(instruction.arguments);
    // The old form, "ENV NAME a value".
    if (!words.empty() && !contains(words.front(), "="))
      words = {words.front() + "=" + join({words.begin() + 1, words.end()}, " ")};
    const Variables before = variables();
    for (const auto& word : words) {
      const auto [name, text] = cut(word, "=");
      const std::string& value = image().variables[std::string(name)] = expand_word(text, before);
      if (!has(project_.claims().vocabulary().variables, name)) continue;
      const bool is_told = is_known(value) && !value.empty();
      image().system.set(fact::variable(name), is_told ? Fact::of(value, origin(instruction)) : Fact());
    }
  }

  // An earlier stage, by its name or number.
  std::optional<std::size_t> use_stage(const std::string& name) {
    for (std::size_t i = stages_.size(); i-- > 0;) {
      if (stages_[i].name != lower(name) && std::to_string(i) != name) continue;
      stages_[i].is_used = true;
      return i;
    }
    return std::nullopt;
  }

  Image image_named(const std::string& name, const Instruction& instruction) {
    constexpr std::size_t steps_to_copy = 1000;
    const auto stage = use_stage(name);
    Image named = stage ? stages_[*stage].image : base_image(name, origin(instruction), tables());
    context_.spend(steps_to_copy);
    for (const auto& [key, environment] : named.environments)
      context_.spend(10 * environment.contents.packages.size());
    return named;
  }

  void begin_stage(const Instruction& instruction) {
    Strings words = instruction_words(instruction.arguments);
    words.resize(3);
    const std::string base = expand_word(words[0], global_arguments_);
    const auto parent = use_stage(base);
    Image next = image_named(base, instruction);
    if (!parent)
      next.system.set(fact::os_arch, project_.target().architecture,
                      "this machine; --platform names another");
    for (const auto platform : instruction.flag("--platform")) {
      const std::string machine(cut(cut(expand_word(platform, global_arguments_), "/").second, "/").first);
      if (machine == "amd64" || machine == "arm64")
        next.system.set(fact::os_arch, normalize_architecture(machine), origin(instruction));
    }
    arguments_.push_back(parent ? arguments_[*parent] : Variables());
    stages_.push_back({words[2].empty() ? std::to_string(stages_.size()) : lower(words[2]), std::move(next)});
  }

  void copy(const Instruction& instruction) {
    const Variables all = variables();
    Strings words = instruction.exec_form().value_or(instruction_words(instruction.arguments));
    if (words.size() < 2) return;
    for (auto& word : words) word = expand_word(word, all);
    const std::string target = path_in_image(words.back(), all);
    const bool is_into_folder = words.back().ends_with('/') || words.back() == ".";
    if (!instruction.heredocs.empty()) return copy_heredocs(instruction, target, is_into_folder);
    words.pop_back();
    const Views from = instruction.flag("--from");
    const auto other =
        from.empty() ? std::nullopt : std::optional(image_named(expand_word(from.back(), all), instruction));
    for (const auto& word : words) {
      context_.spend(BuildContext::steps_to_add_layer);
      const std::string source = absolute_path("/", word);
      const std::string place =
          instruction.flag("--parents").empty() ? target : absolute_path(target, "." + source);
      if (other) {
        copy_from_image(*other, source, place, instruction);
      } else if (contains(word, "://") || word.starts_with("git@")) {
        image().files.mark_made_by_build(
            is_into_folder && !contains(word, ".git") ? join_path(target, file_name(word)) : target);
      } else {
        image().files.copy_from_context(source, place);
      }
    }
  }

  void copy_from_image(const Image& other, std::string source, const std::string& target,
                       const Instruction& instruction) {
    static const Pattern one_package(R"(/(?:site|dist)-packages/.)");
    image().files.copy_from(other.files, source, target);
    if (contains(file_name(source), "*")) source = parent_path(source);
    image().copy_environments(other, source, target);
    if (!one_package.found_in(source)) return;
    add_once(image().system.problems,
             Problem{Problem::Kind::failure,
                     origin(instruction).text() + " copies single packages from another image"});
    image().doubt_packages();
  }

  void copy_heredocs(const Instruction& instruction, const std::string& target, bool is_into_folder) {
    const std::vector<Token> tokens = shell_tokens(instruction.script(), instruction.line);
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
      const Heredoc& heredoc = tokens[i].heredoc;
      if (heredoc.first_line == 0) continue;
      Log file{project_.file().name, expand_heredoc(heredoc, variables())};
      file.numbers.resize(split_lines(file.text).size());
      std::iota(file.numbers.begin(), file.numbers.end(), heredoc.first_line);
      image().files.write(is_into_folder ? join_path(target, trim(tokens[i + 1].text, "'\"")) : target,
                          std::move(file));
    }
  }

  // What is mounted is left in place afterwards, where a build that works never looks for it.
  void mount(std::string_view text, const Variables& all, const Instruction& instruction) {
    Variables fields = mount_fields(expand_word(text, all));
    const std::string source = absolute_path("/", fields["source"]);
    const std::string target = path_in_image(fields["target"], all);
    if (!fields["type"].empty() && fields["type"] != "bind") return;
    if (fields["from"].empty()) return image().files.copy_from_context(source, target);
    Image other = image_named(fields["from"], instruction);
    image().files.copy_from(other.files, source, target);
    std::erase_if(other.environments, [](const auto& entry) { return !entry.second.is_wheel_folder; });
    image().copy_environments(other, source, target);
  }

  void run(const Instruction& instruction) {
    Variables all = variables();
    for (const auto text : instruction.flag("--mount")) mount(text, all, instruction);
    // Docker hands the script to the shell as one more argument.
    const auto exec_form = instruction.exec_form();
    Strings words = exec_form.value_or(image().shell);
    if (!exec_form && (words.empty() || !words.back().starts_with('-') || !words.back().ends_with('c')))
      words = {"sh", "-c"};
    if (!exec_form) words.push_back(instruction.script());
    Command command{.line = instruction.line};
    for (auto& word : words) command.words.push_back({std::move(word), instruction.line});
    run_program({project_, context_, image(), all, project_.file(), command}, command.words);
  }

  const Project& project_;
  BuildContext context_;
  Variables global_arguments_;
  std::vector<Stage> stages_;
  std::vector<Variables> arguments_;  // of each stage
};

}  // namespace

std::vector<Stage> follow_stages(const std::vector<Instruction>& instructions, const Project& project) {
  StageBuilder builder(instructions, project);
  for (const auto& instruction : instructions) builder.follow(instruction);
  return builder.take();
}

}  // namespace tensordoctor::docker
