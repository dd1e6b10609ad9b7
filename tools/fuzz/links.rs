//! Fuzzes the link parser. It must never panic, and a parsed puzzle must survive being written as a
//! link and parsed again.

#![no_main]

use slidepath::notation::{ReadOptions, Request};

libfuzzer_sys::fuzz_target!(|rest: &str| {
    if let Ok(Some(request)) = Request::from_link(&format!("#board={rest}")) {
        let link = format!("#{}", request.to_link());
        assert_eq!(Request::read(&link, &ReadOptions::default()), Ok(request));
    }
});
