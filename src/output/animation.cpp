// The boards one after another, in a loop, with no script. They stand on a strip of film behind a
// window that shows one of them, and a CSS animation moves the strip. Where nothing moves it, the
// window shows the strip as it lies: at the first board that is not just a step on the way.
#include <algorithm>
#include <ostream>
#include <string>
#include <vector>

#include "formats.hpp"
#include "picture.hpp"

namespace queens::cli {
namespace {

constexpr int frame_width = side + gap;
constexpr int frame_height = side + label_room + gap / 2;
constexpr int window_width = frame_width * 3 / 2;
constexpr int window_height = frame_height * 3 / 2;

int tenths_of_a_second(const entry& each) {
    switch (each.kind) {
        case step::onward: return 6;
        case step::solution: return 25;
        default: return 12;
    }
}

/// The first solution, or the last board of a search that finds none.
int still_frame(const std::vector<entry>& entries) {
    const auto is_worth_a_look = [](const entry& each) {
        return each.kind == step::none || each.kind == step::solution;
    };
    return static_cast<int>(std::find_if(entries.begin(), entries.end() - 1, is_worth_a_look) -
                            entries.begin());
}

/// `first_y` is where the first frame lies on the strip.
void print_motion(const std::vector<entry>& entries, int first_y, std::ostream& out) {
    int length = 0;
    for (const entry& each : entries) {
        length += tenths_of_a_second(each);
    }
    out << "<style>\n@media (prefers-reduced-motion: no-preference) { #film { animation: play "
        << length << "00ms step-end infinite } }\n@keyframes play {\n";
    int time = 0;
    int y = first_y;
    for (const entry& each : entries) {
        out << std::to_string(100.0 * time / length) << "% { transform: translateY(" << -y
            << "px) }\n";
        time += tenths_of_a_second(each);
        y += frame_height;
    }
    out << "}\n</style>\n";
}

}  // namespace

void print_animation(const listing& shown, const console& io) {
    if (shown.entries.empty()) {
        print_svg(shown, io);  // just the sentence
        return;
    }
    std::ostream& out = io.out;
    const page paper(shown, window_width, window_height + gap / 2);
    begin_page(shown, paper, out);
    int y = -still_frame(shown.entries) * frame_height;
    if (shown.entries.size() > 1) {
        print_motion(shown.entries, y, out);
    }
    out << "<svg" << placed((paper.width - window_width) / 2, paper.top)
        << sized(window_width, window_height)
        << attribute("viewBox", "0 0 ", frame_width, ' ', frame_height) << ">\n";
    out << R"(<g id="film">)" << '\n';
    for (const entry& each : shown.entries) {
        print_board(each, gap / 2, y + gap / 8, out);  // a little down, for its border
        y += frame_height;
    }
    out << "</g>\n</svg>\n";
    end_page(shown, paper, out);
}

}  // namespace queens::cli
