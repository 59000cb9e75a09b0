#include "probes/host/windows/child.hpp"

#include <csignal>
#include <mutex>

namespace tensordoctor {
namespace {

constexpr std::array<std::pair<DWORD, int>, 4> crash_signals{{{STATUS_ACCESS_VIOLATION, SIGSEGV},
                                                              {STATUS_ILLEGAL_INSTRUCTION, SIGILL},
                                                              {STATUS_STACK_BUFFER_OVERRUN, SIGABRT},
                                                              {STATUS_CONTROL_C_EXIT, SIGINT}}};

// As the C runtime reads it back: backslashes are doubled only before a quote.
std::string quoted_argument(const std::string& word) {
  if (!word.empty() && word.find_first_of(" \t\n\v\"&|<>^()%") == std::string::npos) return word;
  std::string quoted = "\"";
  std::size_t backslashes = 0;
  for (const char c : word) {
    if (c == '"') quoted.append(backslashes + 1, '\\');
    backslashes = c == '\\' ? backslashes + 1 : 0;
    quoted += c;
  }
  return quoted.append(backslashes, '\\') + "\"";
}

std::wstring command_line(Strings arguments) {
  arguments.front() = replace_all(arguments.front(), "/", "\\");
  for (auto& word : arguments) word = quoted_argument(word);
  return wide(join(arguments, " "));
}

std::wstring environment_block(const Command& command) {
  const std::unique_ptr<wchar_t, BOOL (*)(wchar_t*)> ours(::GetEnvironmentStringsW(),
                                                          ::FreeEnvironmentStringsW);
  std::wstring block;
  for (const wchar_t* entry = ours.get(); *entry != L'\0'; entry += std::wcslen(entry) + 1) {
    const std::string name = lower(cut(narrow(entry), "=").first);
    const auto is_changed = [&](const auto& change) { return lower(change.first) == name; };
    if (std::none_of(command.variables.begin(), command.variables.end(), is_changed))
      block.append(entry).push_back(L'\0');
  }
  for (const auto& [name, value] : command.variables) {
    if (value) block.append(wide(name + "=" + *value)).push_back(L'\0');
  }
  return block;
}

Handle job_that_ends_with_us() {
  Handle job = owned(::CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  ::SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
  return job;
}

}  // namespace

HostResult<Child> Child::start(const Command& command, Role role) {
  constexpr DWORD pipe_size = 1 << 18;
  // A child inherits every inheritable handle, so only one may be on its way at a time.
  static std::mutex starting;
  const std::lock_guard lock(starting);
  Child child;
  std::array<Handle, 2> writers{owned(nullptr), owned(nullptr)};
  for (std::size_t i = 0; i < writers.size(); ++i) {
    HANDLE reader = nullptr;
    HANDLE writer = nullptr;
    if (::CreatePipe(&reader, &writer, nullptr, pipe_size) == 0) return host_failure();
    child.readers_.at(i) = owned(reader);
    writers.at(i) = owned(writer);
    ::SetHandleInformation(writer, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  }
  SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
  const Handle input =
      owned(::CreateFileW(wide(command.input_file.empty() ? "NUL" : command.input_file).c_str(), GENERIC_READ,
                          FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited, OPEN_EXISTING, 0, nullptr));
  const bool is_probe = role == Role::probe;
  STARTUPINFOW streams{.cb = sizeof(STARTUPINFOW),
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = is_probe ? input.get() : ::GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = writers.at(role == Role::users_command_merged ? 1 : 0).get(),
                       .hStdError = writers[1].get()};
  // A probe that crashes or lacks a DLL must not wait for a click.
  if (is_probe) ::SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
  PROCESS_INFORMATION started{};
  if (::CreateProcessW(nullptr, command_line(command.arguments).data(), nullptr, nullptr, TRUE,
                       CREATE_UNICODE_ENVIRONMENT | CREATE_SUSPENDED, environment_block(command).data(),
                       nullptr, &streams, &started) == 0)
    return host_failure();
  child.process_ = owned(started.hProcess);
  if (is_probe) {
    child.job_ = job_that_ends_with_us();
    ::AssignProcessToJobObject(child.job_.get(), started.hProcess);
  }
  ::ResumeThread(owned(started.hThread).get());
  return child;
}

// Watches the process and not its pipes, which a grandchild may keep open.
bool Child::follow(const std::function<void(std::size_t, std::string_view)>& take,
                   const std::function<bool()>& goes_on) const {
  constexpr DWORD poll_ms = 10;
  for (bool was_active = false; goes_on();) {
    const bool has_ended = ::WaitForSingleObject(process_.get(), was_active ? 0 : poll_ms) != WAIT_TIMEOUT;
    was_active = false;
    for (std::size_t i = 0; i < readers_.size(); ++i) {
      DWORD count = 0;
      ::PeekNamedPipe(readers_.at(i).get(), nullptr, 0, nullptr, &count, nullptr);
      std::string bytes(count, '\0');
      if (count == 0 || ::ReadFile(readers_.at(i).get(), bytes.data(), count, &count, nullptr) == 0) continue;
      take(i, {bytes.data(), count});
      was_active = true;
    }
    if (has_ended) return true;
  }
  return false;
}

CommandOutcome Child::outcome() const {
  DWORD status = 0;
  ::GetExitCodeProcess(process_.get(), &status);
  for (const auto& [crash, number] : crash_signals) {
    if (status == crash) return {CommandOutcome::End::signalled, number};
  }
  return {CommandOutcome::End::exited, static_cast<int>(status)};
}

DWORD exit_status_of(const CommandOutcome& outcome) {
  for (const auto& [crash, number] : crash_signals) {
    if (outcome.end == CommandOutcome::End::signalled && outcome.code == number) return crash;
  }
  return static_cast<DWORD>(outcome.code);
}

}  // namespace tensordoctor
