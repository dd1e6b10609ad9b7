//! Published boards, from the folder that `SLIDEPATH_DATA` names.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use slidepath::Board;

pub struct Row(HashMap<String, String>);

impl Row {
    pub fn text(&self, column: &str) -> &str {
        &self.0[column]
    }

    pub fn number(&self, column: &str) -> usize {
        self.text(column).parse().unwrap()
    }

    pub fn cells(&self) -> usize {
        self.number("width") * self.number("height")
    }

    pub fn board(&self, column: &str) -> Board {
        let tiles: Vec<_> =
            self.text(column).split(' ').map(|tile| tile.parse().unwrap()).collect();
        super::board(self.number("width"), &tiles)
    }
}

/// A test that calls this is marked `ignore`, and `npm test` includes it when the folder is named.
pub fn rows(file: &str) -> Vec<Row> {
    let path = path(file);
    let text = std::fs::read_to_string(&path).unwrap_or_else(|e| panic!("{}: {e}", path.display()));
    let mut lines = text.lines().map(|line| line.split('\t').map(String::from));
    let header = lines.next().unwrap();
    let rows: Vec<_> = lines.map(|cells| Row(header.clone().zip(cells).collect())).collect();
    assert!(!rows.is_empty(), "{file} has no rows");
    rows
}

pub fn path(file: &str) -> PathBuf {
    Path::new(&std::env::var_os("SLIDEPATH_DATA").expect("SLIDEPATH_DATA names the data")).join(file)
}
