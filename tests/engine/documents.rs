use super::seeded::seeded;
use gravity_toy::limits;
use gravity_toy::runtime::Result;
use gravity_toy::runtime::document::*;
use gravity_toy::runtime::save::envelope::{seal, unseal};
use proptest::prelude::*;

fn masses(text: &str) -> Result<Vec<f64>> {
    let (value, mut masses) = (parse(text)?, Vec::new());
    Field::root(&value)
        .fields(&["bodies"])?
        .each("bodies", 3, |body| {
            let body = body.fields(&["mass", "colour", "node", "x", "vx", "centre"])?;
            body.colour("colour")?;
            masses.push(body.need("mass")?.number(limits!(1, 1e6))?);
            Ok(())
        })?;
    Ok(masses)
}

#[test]
fn a_wrong_value_is_reported_with_its_path_and_its_cause() {
    for (body, message) in [
        (r#"{}"#, "bodies[1].mass is missing"),
        (
            r#"{"mass": "5"}"#,
            "bodies[1].mass must be a number, without quotes",
        ),
        (
            r#"{"mass": 0}"#,
            "bodies[1].mass must be a number from 1 to 1e6",
        ),
        (
            r#"{"mas": 5}"#,
            "bodies[1].mas is not a key here: did you mean \"mass\"?",
        ),
        (r#"[]"#, "bodies[1] must be an object, in { }"),
        (r#"1, 2, 3"#, "bodies has more than 3 items"),
    ] {
        let text = format!(r#"{{"bodies": [{{"mass": 1}}, {body}]}}"#);
        assert_eq!(masses(&text).unwrap_err().message, message);
    }
    assert!(
        masses("{\n\"bodies\": [,]}")
            .unwrap_err()
            .message
            .contains("line 2")
    );
}

#[test]
fn slips_are_told_from_the_writers_own_keys() {
    let with = |key: &str| masses(&format!(r#"{{"bodies": [{{"mass": 1, "{key}": "red"}}]}}"#));
    for slip in ["color", "Colour", "colours", "cloour", "center", "X", "VX"] {
        assert_eq!(with(slip).unwrap_err().code, "document-slip", "{slip}");
    }
    for own in [
        "note", "source", "z", "vz", "comment", "$schema", "masses", "é",
    ] {
        assert_eq!(with(own), Ok(vec![1.0]), "{own}");
    }
}

#[test]
fn any_css_colour_is_read() {
    let rgb = |text: &str| {
        Field::root(&text.into())
            .colour()
            .map(|css| css.colour().rgb)
    };
    assert_eq!(rgb("hotpink"), Ok([255, 105, 180]));
    assert_eq!(rgb("#4af"), Ok([0x44, 0xaa, 0xff]));
    assert_eq!(rgb("hsl(120 100% 25%)"), Ok([0, 128, 0]));
    assert_eq!(rgb("oklch(1 0 0)"), Ok([255; 3]));
    assert_eq!(rgb("pinkish").unwrap_err().code, "document-colour");
}

#[test]
fn text_past_a_limit_is_refused_before_it_is_parsed() {
    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
    assert!(parse(&nested(MAX_DEPTH)).is_ok());
    assert!(parse(&format!(r#"["\"{}"]"#, "[,".repeat(100))).is_ok());
    for (text, code) in [
        (nested(MAX_DEPTH + 1), "document-deep"),
        ("[".repeat(3_800_000), "document-deep"),
        (format!("[{}0]", "0,".repeat(MAX_VALUES)), "document-large"),
        (" ".repeat(MAX_BYTES + 1), "document-large"),
    ] {
        assert_eq!(parse(&text).unwrap_err().code, code);
    }
}

#[test]
fn what_is_no_json_is_refused_with_its_cause_and_its_line() {
    let picture = "\u{fffd}PNG\r\n\0\0".to_owned() + &"[".repeat(40);
    for (text, code, details) in [
        (
            "{\n\"a\": [1,\n 2,]\n}",
            "document-syntax",
            &["3", "] }"][..],
        ),
        (
            "{\"a\": \"\\\"\",\n“b”: 1}",
            "document-syntax",
            &["2", "“b”: 1}"],
        ),
        (
            "{\"a\": 1 \"b\": 2}",
            "document-syntax",
            &["1", "\"b\": 2}"],
        ),
        ("{\"a\": 1.e5}", "document-syntax", &["1", "1.e5}"]),
        ("{\"a\": [{}", "document-cut", &["1", ""]),
        ("x,y\n1,2", "document-foreign", &[]),
        (&picture, "document-binary", &[]),
    ] {
        let error = parse(text).unwrap_err();
        assert_eq!(error.code, code, "{text}");
        assert_eq!(error.details, details);
    }
}

#[test]
fn a_block_of_code_is_taken_out_of_markdown_and_keeps_its_lines() {
    let chat = "Here it is:\n```json\n{}\n```\nEnjoy!";
    assert_eq!(unfenced(chat).as_deref(), Some("\n\n{}\n\n\n"));
    assert_eq!(unfenced("{ \"title\": \"```\" }"), None);
}

#[test]
fn a_readable_document_has_a_line_for_each_key_and_body() {
    let text = "{\n  \"box\": { \"width\": 6 },\n  \"bodies\": [\n    { \"x\": 1.5, \"mass\": 2 },\n    {}\n  ]\n}";
    assert_eq!(readable(&parse(text).unwrap()), text);
}

fn values() -> impl Strategy<Value = Value> {
    let finite = any::<f64>().prop_filter("finite", |number| number.is_finite());
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        finite.prop_map(Value::from),
        any::<u32>().prop_map(Value::from),
        any::<String>().prop_map(Value::from),
    ];
    leaf.prop_recursive(4, 40, 5, |inner| {
        let entries = prop::collection::vec((".{0,4}".prop_map(Into::into), inner.clone()), 0..5);
        prop_oneof![
            prop::collection::vec(inner, 0..5).prop_map(Value::List),
            entries.prop_map(|entries| Record(entries).into()),
        ]
    })
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_value_reads_back_as_it_was_written(value in values()) {
        prop_assert_eq!(&parse(&compact(&value)).unwrap(), &value);
        prop_assert_eq!(&parse(&readable(&value)).unwrap(), &value);
    }

    #[test]
    fn a_save_survives_chat_markdown_and_mail(bytes: Vec<u8>, after in "[.,;:!?)>*_\"'”-]{0,3}") {
        let save = seal("lab", 2, &bytes);
        prop_assert!(save.ends_with(|letter: char| letter.is_ascii_alphanumeric()));
        let lines: Vec<_> = save.as_bytes().chunks(20).map(String::from_utf8_lossy).collect();
        let mailed = format!("\u{feff} {}{after}\r\n", lines.join("\r\n"));
        prop_assert_eq!(unseal("lab", 2, &mailed), Ok((2, bytes)));
    }
}

#[test]
fn a_version_1_link_opens_without_its_last_underscore_or_with_a_full_stop() {
    let sealed = |bytes: &[u8]| {
        let whole = [bytes, &adler2::adler32_slice(bytes).to_le_bytes()].concat();
        seal("lab", 1, &whole)
            .rsplit_once('.')
            .unwrap()
            .0
            .to_owned()
    };
    let mut candidates = (0..=255).map(|byte| vec![byte; 200]);
    let bytes = candidates
        .find(|bytes| sealed(bytes).ends_with('_'))
        .unwrap();
    let save = sealed(&bytes);
    for text in [
        save.trim_end_matches('_'),
        &format!("{save}."),
        &format!("{save})"),
    ] {
        assert_eq!(unseal("lab", 2, text), Ok((1, bytes.clone())));
    }
}
