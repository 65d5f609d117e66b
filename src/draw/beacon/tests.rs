use super::*;

pub(crate) struct RealRound {
    pub number: u64,
    pub signature: &'static str,
    randomness: &'static str,
    unix_time: i64,
}

/// As quicknet published them.
pub(crate) const REAL_ROUNDS: [RealRound; 3] = [
    RealRound {
        number: 42,
        signature: "95a9f9f5b231b7714de1553105d8ffdf3dcda24cfdb1e689319bccf79a9c8ce430a91b811fbfaf763900bc998b5d686a",
        randomness: "8ada64bae5c6c0f5540a6a13af56e663240edfbd2c76ac6a8f27671eb7259ce3",
        unix_time: 1692803490,
    },
    RealRound {
        number: 123,
        signature: "b75c69d0b72a5d906e854e808ba7e2accb1542ac355ae486d591aa9d43765482e26cd02df835d3546d23c4b13e0dfc92",
        randomness: "fb8f7bc29bf24db51871ec8c79f3a1e4bd0557bc0dfcee9ed1d924e69d1c60dc",
        unix_time: 1692803733,
    },
    RealRound {
        number: 33187201,
        signature: "943614203a936e3d4ac466aa2b475e9c1e614f4759fe45b7f4bedeb0316d172e6cacadb08a46b39c67c09555dc6db3a5",
        randomness: "7d60b137db3783fcff13fae9d8a4e2fcf129a101261c21b7461e7c708300f02f",
        unix_time: 1792364967,
    },
];

impl RealRound {
    pub fn round(&self) -> Round {
        Round(self.number)
    }

    pub fn json(&self) -> String {
        format!(r#"{{"round":{},"signature":"{}"}}"#, self.number, self.signature)
    }

    pub fn beacon(&self) -> Beacon {
        Beacon::read(self.round(), self.json().as_bytes()).unwrap()
    }
}

#[test]
fn real_rounds_give_their_published_randomness_and_time() {
    for real in &REAL_ROUNDS {
        assert_eq!((real.beacon().seed(), real.round().unix_time()), (real.randomness, real.unix_time));
        let around = [-2, 0, 1].map(|offset| Round::first_from(real.unix_time + offset).number());
        assert_eq!(around, [real.number, real.number, real.number + 1]);
    }
    assert_eq!(Round(42).utc(), "2023-08-23 15:11:30 UTC");
}

#[test]
fn a_round_is_read_as_people_paste_and_save_it() {
    let real = &REAL_ROUNDS[0];
    let utf16 = format!("\u{feff}{}\r\n", real.json()).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let bare = format!(" \"{}\"\n", real.signature.to_uppercase()).into_bytes();
    for bytes in [utf16, bare] {
        assert_eq!(Beacon::read(real.round(), &bytes), Ok(real.beacon()));
    }
}

#[test]
fn nothing_but_the_announced_rounds_signature_is_accepted() {
    let [real, other, _] = &REAL_ROUNDS;
    let read = |text: &str| Beacon::read(real.round(), text.as_bytes()).unwrap_err();
    assert_eq!(read(&other.json()), BeaconError::OtherRound { announced: real.round(), given: other.number });
    let (infinity, not_a_point) = (format!("c0{}", "00".repeat(47)), "ff".repeat(48));
    for signature in [other.signature, &infinity, &not_a_point] {
        assert_eq!(read(signature), BeaconError::WrongSignature(real.round()));
    }
    for text in ["", real.randomness, r#"{"round": 42, "signature": "하늘"}"#] {
        assert_eq!(read(text), BeaconError::NotASignature);
    }
    assert!(matches!(read("<html>"), BeaconError::Malformed(_)));
    assert_eq!(read(&" ".repeat(10_001)), BeaconError::TooLarge);
}

#[test]
fn every_round_has_a_date() {
    assert!(["0", "-1", "soon", "10000000000"].iter().all(|text| text.parse::<Round>().is_err()));
    assert_eq!(Round::first_from(i64::MIN), Round(1));
    assert!(Round::first_from(i64::MAX).utc().starts_with("2974-"));
}

#[test]
fn a_relays_address_may_include_the_chain() {
    let url = format!("http://localhost/{CHAIN_HASH}/public/42");
    for relay in ["http://localhost", "http://localhost/", &format!("http://localhost/{CHAIN_HASH}"), &url] {
        assert_eq!(Round(42).url(relay), url);
    }
}
