#include <wend/workshop/testing/test_runner.hpp>

#include <wend/base/terminal.hpp>

#include <pugixml.hpp>

#include <sstream>

namespace wend {
namespace {

void set(pugi::xml_node node, const char* name, const std::string& text) {
    node.append_attribute(name) = printable(text).c_str();
}

void count(pugi::xml_node node, const TestResult& result) {
    node.attribute("tests") = node.attribute("tests").as_int() + 1;
    node.attribute("failures") = node.attribute("failures").as_int() + (result.failure ? 1 : 0);
}

pugi::xml_node add_counted(pugi::xml_node parent, const char* element) {
    pugi::xml_node node = parent.append_child(element);
    node.append_attribute("tests") = 0;
    node.append_attribute("failures") = 0;
    node.append_attribute("errors") = 0; // Jenkins requires it. A test that stops on an error is a failure too.
    return node;
}

void add_case(pugi::xml_node suite, const TestResult& result) {
    pugi::xml_node node = suite.append_child("testcase");
    set(node, "name", result.test.name);
    set(node, "classname", result.test.file);
    set(node, "file", result.test.file);
    set(node, "line", std::to_string(result.test.place.line));
    set(node, "time", fmt::format("{:.3f}", result.seconds));
    if (result.failure) {
        pugi::xml_node failure = node.append_child("failure");
        set(failure, "message", result.failure->cause);
        failure.text() = printable(result.failure->what()).c_str();
    }
    std::vector<std::string> lines = result.reports;
    lines.insert(lines.end(), result.printed.begin(), result.printed.end());
    for (const std::string& path : {result.screenshot, result.recording}) {
        if (!path.empty())
            lines.push_back(fmt::format("[[ATTACHMENT|{}]]", path));
    }
    if (!lines.empty())
        node.append_child("system-out").text() = printable(fmt::format("{}", fmt::join(lines, "\n"))).c_str();
}

} // namespace

std::string junit_report(std::span<const TestResult> results) {
    pugi::xml_document document;
    const pugi::xml_node all = add_counted(document, "testsuites");
    pugi::xml_node suite;
    std::string file;
    for (const TestResult& result : results) {
        if (!suite || result.test.file != file) {
            suite = add_counted(all, "testsuite");
            set(suite, "name", file = result.test.file);
        }
        add_case(suite, result);
        count(suite, result);
        count(all, result);
    }
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

} // namespace wend
