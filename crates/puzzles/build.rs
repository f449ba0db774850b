fn main() {
    mineshaft_text::catalogue::compile("puzzles");
}
