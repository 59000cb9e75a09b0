#pragma once

#include <future>
#include <utility>

namespace tensordoctor {

// A shared constant, which may be computed on first use.
template <typename T>
using Eventual = std::shared_future<T>;

template <typename T>
Eventual<T> ready_future(T value) {
  std::promise<T> promise;
  promise.set_value(std::move(value));
  return promise.get_future();
}

auto on_first_use(auto work) { return std::async(std::launch::deferred, std::move(work)).share(); }

}  // namespace tensordoctor
