#pragma once

#include <cstddef>
#include <functional>

namespace wend {

/// Does `work` for each number below `count` on that many threads, or on one for each core given 0. Calls `report` on
/// this thread for each number in order, as soon as it can. An exception from either ends the work and is thrown here.
void run_jobs(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& work,
              const std::function<void(std::size_t)>& report);

} // namespace wend
