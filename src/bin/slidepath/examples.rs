//! The examples that end each `--help`.

pub const OVERVIEW: &str = "\
Examples:
  slidepath solve '8 6 7/2 5 4/3 0 1'
  slidepath check --board '1 2 3/4 5 6/0 7 8' --moves rr
  slidepath scramble --size 4 --distance 40 | slidepath solve --json
  slidepath solve --help";

pub const SOLVE: &str = "\
Examples:
  slidepath solve '8 6 7/2 5 4/3 0 1'
  slidepath solve --steps --goal spiral '2 8 3/1 0 4/7 6 5'
  slidepath solve --size 3x2 '4 1 2 5 0 3'
  slidepath solve --method human '8 6 7/2 5 4/3 0 1'
  slidepath solve screenshot.png
  slidepath solve scrambled.jpg --finished whole.jpg
  slidepath scramble --size 5 > boards.txt
  slidepath solve --csv --time-limit 0.5 boards.txt";

pub const CHECK: &str = "\
Examples:
  slidepath check --board '1 2 3/4 5 6/0 7 8' --moves rr
  echo '7 8' | slidepath check --json --board '1 2 3/4 5 6/0 7 8' --moves -
  printf 'name,board,moves\\nA,1 2/0 3,r\\n' | slidepath check --csv";

pub const SCRAMBLE: &str = "\
Examples:
  slidepath scramble --count 10 --seed 1
  slidepath scramble --size 4 --distance 30
  slidepath scramble --count 30 --distance 10-20 --distinct --csv";

pub const JUDGE: &str = "\
Examples:
  echo '2 3 4 1 5 x 7 6 8' | slidepath judge";

pub const TABLE: &str = "\
Examples:
  slidepath table
  slidepath table --size 4x2 --goal blank-first --json";

pub const COMPLETIONS: &str = "\
Examples:
  source <(slidepath completions bash)    # in ~/.bashrc
  source <(slidepath completions zsh)     # in ~/.zshrc, after compinit
  slidepath completions fish | source     # in ~/.config/fish/config.fish";
