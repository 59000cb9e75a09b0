#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace tensordoctor {

// Calls `work` with each number below `count`. It uses at most one thread for every `calls_per_thread` calls.
void parallel_for(std::size_t count, std::size_t calls_per_thread, const auto& work) {
  constexpr std::size_t most_threads = 8;
  std::atomic<std::size_t> next = 0;
  const auto take_turns = [&] {
    for (std::size_t i = next++; i < count; i = next++) work(i);
  };
  std::vector<std::future<void>> helpers;
  const std::size_t threads = count / calls_per_thread < 2
                                  ? 1
                                  : std::min({count / calls_per_thread, most_threads,
                                              std::size_t{std::thread::hardware_concurrency()}});
  // With std::async's default policy, a helper whose thread cannot start runs when it is waited for.
  while (helpers.size() + 1 < threads) helpers.push_back(std::async(take_turns));
  helpers.insert(helpers.begin(), std::async(std::launch::deferred, take_turns));
  for (const auto& helper : helpers) helper.wait();
  for (auto& helper : helpers) helper.get();
}

}  // namespace tensordoctor
