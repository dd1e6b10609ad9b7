//! Runs the benchmarks natively. The arguments are the names of the benchmarks to run.

fn main() {
    slidepath_bench::run(std::env::args().skip(1).collect());
}
