#include <wend/workshop/testing/jobs.hpp>

#include <atomic>
#include <future>
#include <thread>

namespace wend {

void run_jobs(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& work,
              const std::function<void(std::size_t)>& report) {
    std::vector<std::packaged_task<void()>> jobs;
    std::vector<std::future<void>> results;
    for (std::size_t number = 0; number < count; ++number)
        results.push_back(jobs.emplace_back([&work, number] { work(number); }).get_future());

    std::atomic<std::size_t> next = 0;
    std::vector<std::future<void>> workers; // Destroying one waits for its thread.
    threads = std::max(threads == 0 ? std::thread::hardware_concurrency() : threads, 1U);
    while (workers.size() < std::min<std::size_t>(threads, count)) {
        workers.push_back(std::async(std::launch::async, [&] {
            for (std::size_t number = 0; (number = next++) < count;)
                jobs[number]();
        }));
    }
    try {
        for (std::size_t number = 0; number < count; ++number) {
            results[number].get();
            report(number);
        }
    } catch (...) {
        next = count;
        throw;
    }
}

} // namespace wend
