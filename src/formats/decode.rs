//! Bytes to text, in the encodings that editors and shells save.

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// Decodes UTF-8, UTF-16 or CP949, and makes every line end a `\n`.
pub(super) fn to_text(bytes: Vec<u8>) -> Result<String, &'static str> {
    if is_picture(&bytes) {
        return Err("this is a picture, not text; copy the input itself into a text file");
    }
    let text: String = decode(bytes).ok_or("this is not text in UTF-8, UTF-16 or CP949")?;
    if text.as_bytes()[..text.len().min(4096)].iter().filter(|&&byte| byte == 0).count() > 2 {
        return Err("this is a binary file, not text");
    }
    let has_other_ends: bool = text.contains('\r')
        || (!text.is_ascii() && text.contains(['\u{85}', '\u{2028}', '\u{2029}']));
    Ok(if has_other_ends {
        text.replace("\r\n", "\n").replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n")
    } else {
        text
    })
}

fn decode(bytes: Vec<u8>) -> Option<String> {
    let strictly = |encoding: &'static Encoding, bytes: &[u8]| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes).map(String::from)
    };
    if let Some((encoding, mark)) = Encoding::for_bom(&bytes).or_else(|| unmarked_utf16(&bytes)) {
        return strictly(encoding, &bytes[mark..])
            .filter(|text| encoding == UTF_8 || !text.starts_with('\0'));
    }
    // encoding_rs gives the name EUC-KR to all of CP949.
    String::from_utf8(bytes).map_or_else(|error| strictly(EUC_KR, error.as_bytes()), Some)
}

/// Inputs are mostly ASCII, which in UTF-16 makes every second byte zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<(&'static Encoding, usize)> {
    let pairs = bytes.chunks_exact(2).take(512);
    let mostly = |zero: usize| {
        let count: usize =
            pairs.clone().filter(|pair| pair[zero] == 0 && pair[1 - zero] != 0).count();
        count * 2 > pairs.len()
    };
    [(UTF_16LE, 1), (UTF_16BE, 0)]
        .into_iter()
        .find(|&(_, zero)| mostly(zero))
        .map(|(encoding, _)| (encoding, 0))
}

fn is_picture(bytes: &[u8]) -> bool {
    let marks: [&[u8]; 6] = [b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*"];
    let has = |at: usize, mark: &[u8]| bytes.get(at..).is_some_and(|rest| rest.starts_with(mark));
    marks.iter().any(|mark| has(0, mark))
        || (has(0, b"RIFF") && has(8, b"WEBP"))
        || (has(0, b"BM") && has(6, &[0; 4]))
        || has(4, b"ftypheic")
        || has(4, b"ftypavif")
}
