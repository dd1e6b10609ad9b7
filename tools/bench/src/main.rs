fn main() {
    slidepath_bench::run(std::env::args().skip(1).collect());
}
