use super::Compression::{Enigma, Kosinski, ModuledKosinski, Nemesis};
use super::{Compression, Damage};

/// Bytes from 0s and 1s, with the last byte filled out.
fn bits(text: &str) -> Vec<u8> {
    let digits: Vec<u8> = text.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect();
    digits.chunks(8).map(|byte| (0..).zip(byte).map(|(place, bit)| bit << (7 - place)).sum()).collect()
}

/// Two literals, a short copy, a full copy, a long one, a pause and the end. The flags are 1 1 0001 01 01 01 01.
const KOSINSKI: [u8; 16] = [0xA3, 0x2A, 1, 2, 0xFE, 0xFB, 0xF9, 0xFF, 0xF8, 9, 0, 0xF0, 1, 0, 0xF0, 0];

fn nemesis(header: u8) -> Vec<u8> {
    // Code 0 is eight 1s, and code 10 is three 2s.
    [vec![header, 1, 0x81, 0x71, 0b0, 0x82, 0x22, 0b10, 0xFF], bits("0 10 111111 100 1010 0 0 0 0 0 0")].concat()
}

fn enigma() -> Vec<u8> {
    // Numbers have 4 bits, after the flags for priority and flip x. The counter starts at 5 and the common word is 7.
    let runs = "00 0001  01 0001  00 0000  100 0001 10 0011  101 0001 01 0011  110 0001 00 0011  \
        111 0001 00 1111 11 0000  111 1111";
    [vec![4, 0b1_0001, 0, 5, 0, 7], bits(runs)].concat()
}

#[test]
fn kosinski_copies_may_overlap_what_they_write() {
    assert_eq!(Kosinski.unpack(&KOSINSKI).unwrap(), [&[1, 2, 1, 2, 1, 1, 2, 1][..], &[1; 10]].concat());
}

#[test]
fn kosinski_reads_new_flags_before_the_data_of_the_sixteenth() {
    let packed = [&[0xFF, 0xFF][..], &[7; 15], &[0b10, 0, 8, 0, 0xF0, 0]].concat();
    assert_eq!(Kosinski.unpack(&packed).unwrap(), [&[7; 15][..], &[8]].concat());
}

#[test]
fn modules_start_at_multiples_of_sixteen_bytes_and_stop_at_the_size() {
    let (module, one) = ([&[0b101, 0, 9, 0, 0xF0, 0][..], &[0xEE; 10]].concat(), Kosinski.unpack(&KOSINSKI).unwrap());
    let packed = [&[0, 10][..], &module, &KOSINSKI].concat();
    assert_eq!(ModuledKosinski.unpack(&packed).unwrap(), [&[9], &one[..9]].concat());
}

#[test]
fn nemesis_has_coded_runs_spelled_out_runs_and_rows_as_differences() {
    let rows = |header| -> Vec<u32> {
        let tile = Nemesis.unpack(&nemesis(header)).unwrap();
        tile.chunks(4).map(|row| u32::from_be_bytes(row.try_into().unwrap())).collect()
    };
    assert_eq!(rows(0), [&[0x1111_1111, 0x222A_AAAA][..], &[0x1111_1111; 6]].concat());
    assert_eq!(rows(0x80)[..4], [0x1111_1111, 0x333B_BBBB, 0x222A_AAAA, 0x333B_BBBB]);
}

#[test]
fn enigma_has_six_kinds_of_run() {
    let words = [5, 6, 7, 7, 7, 0x8003, 0x8003, 0x803, 0x804, 3, 2, 15, 0x8800_u16];
    assert_eq!(Enigma.unpack(&enigma()).unwrap(), words.map(u16::to_be_bytes).concat());
}

#[test]
fn damage_is_named() {
    assert_eq!(Kosinski.unpack(&[0, 0, 0xFF]), Err((Damage::CopiesFromNowhere, 3)));
    assert_eq!(Nemesis.unpack(&[0, 1, 0xFF, 0, 0]), Err((Damage::UnknownCode, 4)));
    assert_eq!(Enigma.unpack(&enigma()[..9]), Err((Damage::CutShort, 9)));
}

#[test]
fn a_small_file_cannot_fill_the_memory() {
    assert_eq!(Enigma.unpack(&[vec![0; 6], bits(&"01 1111".repeat(40_000))].concat()).unwrap_err().0, Damage::TooLarge);
    let long_copies = [&[0xFF, 0xF8, 0xFF].repeat(7)[..], &[0xAA, 0xAA, 0xFF, 0xF8, 0xFF]].concat().repeat(600);
    let start = [&[0xFF, 0xFF][..], &[0; 15], &[0xAA, 0xAA, 0]].concat();
    assert_eq!(Kosinski.unpack(&[start, long_copies].concat()).unwrap_err().0, Damage::TooLarge);
}

#[test]
fn whatever_is_cut_short_is_refused_and_no_change_panics() {
    let mut rng = fastrand::Rng::with_seed(6);
    let times: u32 = std::env::var("GROUNDSPEED_FUZZ").map_or(1, |it| it.parse().unwrap());
    let whole: [(Compression, Vec<u8>); 4] = [
        (Kosinski, KOSINSKI.to_vec()),
        (ModuledKosinski, [&[0, 18][..], &KOSINSKI].concat()),
        (Nemesis, nemesis(0x80)),
        (Enigma, enigma()),
    ];
    for (compression, packed) in whole {
        assert!(compression.unpack(&packed).is_ok());
        (0..packed.len())
            .for_each(|length| assert_eq!(compression.unpack(&packed[..length]), Err((Damage::CutShort, length))));
        for _ in 0..2000 * times {
            let mut damaged = packed.repeat(rng.usize(1..4));
            (0..rng.usize(1..6)).for_each(|_| damaged[rng.usize(..packed.len())] = rng.u8(..));
            assert!(compression.unpack(&damaged).map_or(0, |bytes| bytes.len()) <= super::PROJECT_DATA_BYTES);
        }
    }
}
