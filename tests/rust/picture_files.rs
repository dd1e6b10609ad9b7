//! The formats of picture that the command reads.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat};
use serde_json::json;

use crate::numbers::screenshot;
use crate::support::command::slidepath;

#[test]
fn webp_gif_and_bmp_are_read_and_refused_when_cut_short() {
    let image = DynamicImage::from(screenshot(3, &[1, 2, 3, 4, 5, 6, 0, 7, 8])).into_rgb8();
    for format in [ImageFormat::WebP, ImageFormat::Gif, ImageFormat::Bmp] {
        let mut file = Cursor::new(Vec::new());
        image.write_to(&mut file, format).unwrap();
        let file = file.into_inner();
        assert_eq!(slidepath(&["solve", "--json"], &file).json()[0]["tiles"], json!([7, 8]));
        let run = slidepath(&["solve"], &file[..file.len() / 2]);
        assert!(run.status == 2 && run.err.contains("cut short"), "{format:?}: {}", run.err);
    }
}

#[test]
fn a_text_that_begins_as_a_bmp_does_is_still_text() {
    let run = slidepath(&["solve", "--json"], "BMW puzzle\n1 2 3\n4 5 6\n0 7 8\n");
    assert_eq!(run.json()[0]["tiles"], json!([7, 8]));
}
