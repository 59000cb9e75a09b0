#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>
#include <unordered_set>

#include "facts/snapshot.hpp"
#include "probes/imports/files/module_finder.hpp"
#include "probes/imports/files/source_files.hpp"

namespace tensordoctor::python {

// Reads and parses files on other cores, in the order in which their plain imports suggest that the evaluator
// will want them. A wrong guess costs only time.
class ReadAhead {
 public:
  ReadAhead(const FileSystem& file_system, const Snapshot& snapshot);
  ReadAhead(const ReadAhead&) = delete;
  ReadAhead& operator=(const ReadAhead&) = delete;
  ~ReadAhead();

  // These will be imported, in this order.
  void expect(const Strings& modules);

  ParsedSource take(const Location& location, const std::string& module);

 private:
  struct Entry {
    std::optional<ParsedSource> source;  // nothing while it is being parsed
    std::size_t number = 0;
    std::size_t bytes = 0;
  };

  void work();
  void do_one_job(std::unique_lock<std::mutex>& lock);
  const Location& resolve(const std::string& module);
  void push(const Strings& modules);

  const FileSystem& file_system_;
  Strings import_path_;

  std::mutex finder_mutex_;
  ModuleFinder finder_;
  std::unordered_map<std::string, Location> locations_;

  std::mutex mutex_;
  std::condition_variable has_work_;
  std::condition_variable has_result_;
  Strings jobs_;                                    // the next is last
  std::unordered_set<std::string> started_;         // by module
  std::unordered_map<std::string, Entry> entries_;  // by path
  std::size_t count_ = 0;
  std::size_t held_bytes_ = 0;
  bool is_over_ = false;
  std::vector<std::thread> workers_;
};

}  // namespace tensordoctor::python
