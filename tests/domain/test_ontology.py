import pytest

from dst_keras import InputError, Ontology


def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path):
    path = tmp_path / "ontology.json"
    text = '{"Informable ": {" Stars": [2, 3, " 4 "],\n\n "parking": [true, false, "DontCare"]},\n'
    text += '"REQUESTABLE": ["stars"],\n'
    path.write_bytes(
        (text + '"synonyms": {"PARKING": {"TRUE": ["with a garage"]}}}').replace("\n", "\r\n").encode("utf-8-sig")
    )
    assert Ontology.read(path) == Ontology(
        {"Stars": ["2", "3", "4"], "parking": ["true", "false"]},
        ["Stars"],
        [],
        {"parking": {"true": ["with a garage"]}},
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{\n"informabel": {"a": ["b"]}}', "line 2: unknown key 'informabel'; the nearest is 'informable'"),
        (
            '{"informable": {"food": ["thai"]},\n\n"synonyms": {"food": {"thia": ["x"]}}}',
            "line 3: .* nearest is 'thai'",
        ),
        ('{"informable": {"food": []}}', "'food' has no values"),
        ('{"informable": {"food": ["a"], "Food": ["b"]}}', "have the same name"),
        ('{"informable": {"food": ["a"], "food": ["b"]}}', "stands twice"),
        ('{"informable":\n {"food": ["a",]}}', "not valid JSON at line 2"),
    ],
)
def test_mistakes_name_the_file_the_line_and_the_cause(tmp_path, text, message):
    (tmp_path / "ontology.json").write_text(text)
    with pytest.raises(InputError, match=f"ontology.json.*{message}"):
        Ontology.read(tmp_path / "ontology.json")
