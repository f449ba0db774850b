use mineshaft_formats::{Content, Format, MAX_BYTES, Place, read, write};
use mineshaft_rules::Rng;

use crate::fault;
use crate::samples::{self, RAWVF};

#[test]
fn a_cut_file_is_an_error_at_the_cut() {
    for (kind, file) in samples::all(b"name") {
        // Past its checksum, AVF has only optional text. The oldest MVF has no marked end at all.
        let needed = file.len()
            - [("avf", 51), ("mvf 0.96", 125)]
                .iter()
                .find(|pair| pair.0 == kind)
                .map_or(0, |pair| pair.1);
        for length in 9..needed {
            let error = read(&file[..length], Format::of_file_name(&format!("a.{}", &kind[..3])))
                .unwrap_err();
            assert_eq!(error.format().unwrap().extension(), &kind[..3], "{kind} at {length}");
            assert!(
                kind.contains("labelled") || error.place() == Some(Place::Byte(length)),
                "{kind} at {length}: {error}"
            );
        }
    }
}

#[test]
fn faults_name_their_cause_and_place() {
    let changed = |mut file: Vec<u8>, at: usize, byte: u8| {
        file[at] = byte;
        fault(&file)
    };
    assert_eq!(
        changed(samples::avf(b""), 11, 9),
        "AVF, byte 10: the mine at (8,0) is off the board"
    );
    assert_eq!(changed(samples::avf(b""), 66, 77), "AVF, byte 66: unknown event 77");
    assert_eq!(
        changed(samples::evf(3, b""), 6, 2),
        "EVF, byte 37: the board holds 1 mines, but the header says 2"
    );
    assert_eq!(changed(samples::rmv(2, b""), 5, 3), "RMV, byte 4: unknown version 3");
    let repeated = read(&[3, 2, 0, 2, 1, 1, 1, 1], Some(Format::Mbf)).unwrap_err();
    assert_eq!(repeated.message("zh-CN"), "MBF，第 6 字节：(1,1) 处的雷出现了两次");
    assert_eq!(fault(b" \r\n"), "the file is empty");
    assert_eq!(fault(&vec![0; MAX_BYTES + 1]), "the file is larger than the limit of 64 MB");
    for other in
        [&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], b"Dear diary,", b"PK\x03\x04\x14\0\0\0\x08\0"]
    {
        assert!(fault(other).starts_with("not a replay"));
    }
}

#[test]
fn whatever_a_damaged_file_reads_as_can_be_played_and_written() {
    let texts = [
        RAWVF,
        "rows: 1\ncolumns: 2\nmines: 1\n[real]\n1*\n[view]\n1F\n",
        "b=32&m=40",
        "03 02 00 01 02 00",
    ];
    let files = samples::all(b"name").into_iter().map(|(_, file)| file).chain(texts.map(Vec::from));
    let mut rng = Rng::new(1);
    let mut readable = 0;
    for file in files {
        for _ in 0..1_500 {
            let mut damaged = file.clone();
            for _ in 0..=rng.below(3) {
                let at = rng.below(damaged.len() as u32) as usize;
                let byte = rng.below(256) as u8;
                match rng.below(4) {
                    0 => damaged.insert(at, byte),
                    1 => damaged[at] = [0, 255][usize::from(byte % 2)],
                    _ => damaged[at] = byte,
                }
            }
            let Ok((_, content)) = read(&damaged, None) else { continue };
            readable += 1;
            let format =
                if matches!(content, Content::Replay(_)) { Format::Evf } else { Format::Board };
            if let Ok(written) = write(&content, format) {
                assert_eq!(read(&written, None).unwrap().1.layout(), content.layout());
            }
        }
    }
    assert!(readable > 1_000);
}
