//! Any link gives a puzzle that reads back as itself, or an error.

#![no_main]

use slidepath::notation::{ReadOptions, Request};

libfuzzer_sys::fuzz_target!(|rest: &str| {
    if let Ok(Some(request)) = Request::from_link(&format!("#board={rest}")) {
        let link = format!("#{}", request.to_link());
        assert_eq!(Request::read(&link, &ReadOptions::default()), Ok(request));
    }
});
