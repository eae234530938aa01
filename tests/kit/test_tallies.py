"""Tallies as teachers save them."""

import datetime
import io
import zipfile
from math import comb

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

import kit
from kit import KitError, Tally, read_tallies
from kit.tallies import cells, pooling
from kit.tallies.writing import as_line, as_workbook
from kit.words import languages

# Which rows are reported is tested where it is the point.
pytestmark = pytest.mark.filterwarnings("ignore:Row .*Passed over")

CLASS = [Tally("Ola", 4, 10), Tally("Jan", 3, 10), Tally("Ewa", 412, 1000)]


def xlsx(*sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        "name,hits,trials\nOla,4,10\nJan,3,10\nEwa,412,1000\n",
        "Ola,4,10\rJan,3,10\rEwa,412,1000",
        "IMIĘ;Trafienia;PRÓBY\r\nOla;4,0;10,0\r\nJan;3,0;10,0\r\nEwa;412,0;1 000,0\r\n",
        "Попытки\tИмя\tУспехи\n10\tOla\t4.0\n10\tJan\t3\n1\xa0000\tEwa\t412\n",
        "Class 7b, Monday\n\n,,\nName,Hits,Trials\nOla,4,10\n\nJan,3,10\nEwa,412,1000\n,,\n",
        "Klasa 7b;;\nOla;4;10\nJan;3;10\nEwa;412;1000\nRAZEM:;419;1020\n",
        "name,hits,trials\nOla,4,10\nJan,3,10\nEwa,412,1000\n,419,1020\n",
        "name,hits,trials\nOla,4,10\nJan,3,10\nTotal,7,20\nEwa,412,1000\nTotal,412,1000\n",
        "name,hits,trials\nOla,4,10\nJan,3,10\nEwa,412,1000\nAverage,139.67,340\n",
        (
            'No.,Pupil,Hits (%),Number of hits,Tries,Notes\n1,Ola,40%,4,10,"a, b"\n2,Jan,30%,3,10\n'
            '3,Ewa,41%,412,"1,000",\n'
        ),
        "Lp.;Uczeń;Liczba sukcesów;Liczba prób\n1.;Ola;4;10\n2.;Jan;3;10\n3.;Ewa;412;1000\n4.;;;\n",
        "sep=;\nФИО;Кол-во успехов;Всего\nOla;4;10\nJan;3;10\nEwa;412;1000\n",
        "1,Ola,4,10\n2,Jan,3,10\n3,Ewa,412,1000\n",
        "name,hits,trials\nOla,4,10\ntrials,hits,name\n10,3,Jan\n1000,412,Ewa\n",
        " Ola , 4 , 10 \n Jan , 3 , 10 \n Ewa , 412 , 1000 ",
        "Ola 4 10\nJan: 3/10\nEwa 412 of 1000",
        "Results 2025/2026\nOla 4 10\nJan 3 10\nEwa 412 1000",
        "Class 7b, Monday\nOla,4,10\nJan,3,10\nEwa,412,1000",
        "Klasa 6 b; 12.03.2026\nOla|4|10\nJan|3|10\nEwa|412|1000",
        "Lesson 4, class 7\nname;hits;trials\nOla;4;10\nJan;3;10\nEwa;412;1000",
        "Ola,4,10,fast; tidy\nJan,3,10,no hits; few trials\nEwa,412,1000,late; tired",
        "Ola,4,10,good hits,many trials\nJan,3,10,,\nEwa,412,1000,,",
        "name,hits,trials\nOla,4E+00,1E+01\nJan,3,10\nEwa,4.12E+02,1.00E+03",
        "```csv\nname,hits,trials\nOla,4,10\nJan,3,10\nEwa,412,1000\n```",
        "| Name | Hits | Trials |\n|--|--|--|\n|Ola|4|10|\n|Jan|3|10|\n|Ewa|412|1000|",
        "Pupil,Result\nOla,4 / 10\nJan,3/10\nEwa,412 of 1000",
        "Ola;4/10\nJan;3/10\nEwa;412/1000",
        "Time,Nickname?,Hits,Tries\n9:01,Ola,4,10\n9:02,Jan,3,10\n9:03,Ewa,412,1000",
        "When;Podpis;Hits;Tries\n1.2.2026;Ola;4;10\n1.2.2026;Jan;3;10\n1.2.2026;Ewa;412;1000",
        (
            "Sygnatura czasowa,Jak masz na imię?,Ile było prób?,Ile było trafień?\n"
            "2026-02-01 9:01,Ola,10,4\n2026-02-01 9:02,Jan,10,3\n2026-02-01 9:03,Ewa,1000,412"
        ),
        (
            "Score,Your name,How many hits did you get?,Trials in this lesson\n"
            "1 / 2,Ola,4,10\n2 / 2,Jan,3,10\n0 / 2,Ewa,412,1000"
        ),
        "No.,Name,Age,Score,Total,%\n1,Ola,9,4,10,40\n2,Jan,9,3,10,30\n3,Ewa,9,412,1000,41",
        "Who is it;hits;trials\nOla;4;10\nJan;3;10\nEwa;412;1000\n",
    ],
)
def test_a_table_as_people_write_it_reads_like_a_clean_one(text):
    assert read_tallies(text.encode()) == CLASS


@pytest.mark.parametrize(
    ("name", "legacy"),
    [(name, "cp1250") for name in ("Żaneta", "Łukasz", "Michał", "Jaś", "Józef", "Dvořák")]
    + [(name, "cp1251") for name in ("Алёша", "Ян", "МАША", "аня", "Юля К.")],
)
def test_one_short_name_survives_every_encoding(name, legacy):
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", legacy):
        assert read_tallies(f"{name};4;10\r\n".encode(encoding)) == [Tally(name, 4, 10)], encoding


def test_a_workbook_is_read_from_its_one_sheet_of_counts(tmp_path):
    rows = [["7b"], [], [None, "Trials", "Name", "Hits"], [None, 10, "Ola", 4.0]]
    rows += [[None, "10", "Jan", "3"], [None, 1000, "Ewa", 412], [None, "=SUM(B4:B6)", "Total"]]
    (path := tmp_path / "Мои данные.xlsx").write_bytes(xlsx([["Notes"]], rows))
    assert read_tallies(path) == read_tallies(str(path)) == CLASS


def zipped(name, text):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr(name, text)
    return packed.getvalue()


HEAD = "name,hits,trials\nOla,4,10\n"


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (HEAD + "Jan,12,10", r"Row 3: There are more hits \(12\) than trials \(10\)"),
        (HEAD + "\nJan,4.5,10", "Row 4: The number of hits must be a whole number, not “4.5”"),
        (HEAD + "Jan,4/10,10", "Row 3: .* whole number, not “4/10”"),
        (HEAD + "Jan,-1,10", "Row 3: The number of hits cannot be negative"),
        (HEAD + "Jan,,10", "Row 3: The number of hits is missing"),
        (HEAD + "Jan,3", "Row 3: The number of trials is missing"),
        (HEAD + "Jan,four,ten", "Row 3: .* not “four”"),
        (HEAD + "Jan,3,1.23E+06", "Row 3: .* two ways"),
        ("name\thits\ttrials\nTable 1\t4\t10\nTable 7\t\t10", "Row 3: .* hits is missing"),
        ("Table 1\t4\t10\nTable 7\t\t10\nTable 8\t\t10", "Row 2: .* hits is missing"),
        ("Ola,4,10\nJan;3;10\nEwa;5;10", "Row 1: Its cells are not separated as"),
        ("Ola 4 10\nJan;3;10\nEwa;5;10", "Row 1: Its cells are not separated as"),
        ("Ola;4;10\n" + HEAD, "Row 1: Its cells are not separated as"),
        (HEAD + "Jan\t3\t10", "Row 3: Its cells are not separated as"),
        ("Ola;4;10\nJan;3;10\nEwa;0×3 1×7", "values for a mean"),
        ('name,hits,trials,note\nOla,4,10,"\nJan,3,10,"\nEwa,1,10,', "Row 2: It opens a quot"),
        (HEAD + "Jan,3,10\nRed total,8,20", "Row 4: It is called a total"),
        ("Score,Name,Queens seen,Draws\n1,Ola,4,10", "hits may be under “Score” or “Queens seen”"),
        ("Name,Hits,Total,Cards\nOla,4,10,70", "trials may be under “Total” or “Cards”"),
        ("Name,Score,Queens,Cards\nOla,1 / 2,4,10", "These headings do not say"),
        (zipped("class.csv", HEAD), "Unzip it"),
        (zipped("mimetype", "an OpenDocument"), "Save it again as xlsx"),
        (HEAD + "Jan,0,0", "Row 3: There are no trials"),
        (HEAD + "Jan,4,0,10", "Row 3: It has more numbers than the other rows"),
        (HEAD + "Jan,3,1.000", "Row 3: .*“1.000”, can be read in two ways"),
        (HEAD + "Jan,3,10\nTotal,8,20", "Row 4: It is called a total, but .* 7 of 20"),
        (HEAD + "Jan,3,10\nEwa,1,10\n7b,8,30", "Row 5: It is the sum of the rows above"),
        (HEAD + "Jan,3,10\nEwa,1,10\n7b,8,30\nIda,1,10", "Row 5: It is the sum of the rows above"),
        (HEAD + '"Jan,3,10\nEwa,1,10\n', "Row 3: It opens a quotation mark"),
        ("Jan,3,10\n" + HEAD, "Row 1: It has counts, but is above the headings"),
        ("Ola;400;1,000", "Row 1: .* two ways"),
        ("Ola,10,4\nJan,10,3", "Row 1: There are more hits .* Choose the columns"),
        ("Ola,4,10,40", "Row 1: It should have two numbers"),
        ("Table 1 4 10\nTable 7 10", "Row 2: Its first number may belong to its name"),
        ("Ola 4 1 200", "Row 1: It should have two numbers"),
        ("Ola;4;10\nJan;x;10", "Row 2: .* not “x”"),
        ("name,hits,misses\nOla,4,6", "Row 1: These headings do not say"),
        ("name,hits,successes,trials\nOla,4,5,10", "“hits” and “successes” mean the same"),
        ("name,hits,trials\n", "no counts"),
        ("", "no counts"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0", "no table of counts|no counts here"),
        (b"\xd0\xcf\x11\xe0" + bytes(100), "Save it again as xlsx"),
        (xlsx([["Ola", 4, 10]])[:-200], "Save it again as xlsx"),
        (xlsx([["Ola", 4, 10]], [["Jan", 3, 10]]), "The sheets “Sheet” and “Sheet1” all have"),
        (xlsx([["Ola", 4, 10], ["Jan", datetime.date(2026, 3, 10), 10]]), "Row 2: .* whole"),
        (xlsx([["Ola", 4.125, 10]]), "Row 1: .* whole number"),
    ],
    ids=lambda value: ascii(value)[-40:] if isinstance(value, str) else "bytes",
)
def test_a_wrong_or_unclear_table_is_refused_with_its_row_and_the_cause(data, why):
    with pytest.raises(KitError, match=why):
        read_tallies(data.encode() if isinstance(data, str) else data)


@pytest.mark.parametrize(
    ("names", "encoding"),
    [("Bąk Jaś Łucja Wójcik Żaneta", "cp1250"), ("Алёша Ян Юля Пётр Ольга", "cp1251")],
)
def test_a_class_list_from_windows_keeps_its_names(names, encoding):
    for listed in (names.split()[:3], names.split() * 5):
        text = "".join(f"{name};4;10\r\n" for name in listed)
        assert [each.name for each in read_tallies(text.encode(encoding))] == listed


@pytest.mark.parametrize(
    ("rows", "report"),
    [
        ("Ola,4,10\nIda,,\nJan,2,10", "Row 3, “Ida”. Passed over. It has no counts"),
        ("Ola,4,10\nIda,absent,-\nJan,2,10", "Row 3, .* no counts"),
        ("Ola,4,10\nJan,2,10\nMean,9,10", "Row 4, “Mean · 9 · 10”.* an average"),
        ("Ola,4,10\nJan,2,10\nŚrednia klasy,3,10", "Row 4, .* an average"),
        ("Ola,4,10\nJan,2,10\nAverage of 6b,3,10", "Row 4, .* an average"),
        ("Ola,4,10\nJan,2,10\n,6,20", "Row 4, “6 · 20”.* no name, and is the sum"),
        ("Ola,4,10\nJan,2,10\nMean,3,10\n,9,30", "Row 5, “9 · 30”.* no name, and is the sum"),
        ("Ola,4,10\nJan,2,10\nСр. знач.,3,10", "Row 4, .* an average"),
        ("Ola,4,10\nRed total,4,10\nJan,2,10\nBlue total,2,10", "(?s)Row 3, .*Row 5, .* a total"),
        ("Total,6,20\nOla,4,10\nJan,2,10", "Row 2, .* a total"),
        ("Ola,4,10\nJan,2,10\nA Suma,6,20\nSuma końcowa,6,20", "(?s)Row 4, .*Row 5, "),
    ],
)
def test_a_row_that_is_no_pupil_is_passed_over_with_a_word(rows, report):
    with pytest.warns(UserWarning, match=report) as told:
        found = read_tallies(f"name,hits,trials\n{rows}".encode())
    assert found == [Tally("Ola", 4, 10), Tally("Jan", 2, 10)]
    assert told[0].filename == __file__


def test_subtotals_under_the_groups_are_not_pupils():
    rows = "x,Ola,4,10\nx,Jan,1,10\nx Sum,,5,20\ny,Ewa,2,10\ny Sum,,2,10\nGrand Total,,7,30"
    with pytest.warns(UserWarning, match="(?s)Row 4, .*Row 6, .*Row 7, "):
        found = read_tallies(f"Team,Name,Hits,Trials\n{rows}".encode())
    assert [each.name for each in found] == ["Ola", "Jan", "Ewa"]


@pytest.mark.filterwarnings("error")
def test_names_that_only_sound_like_summaries_are_pupils_and_need_no_word():
    names = ["Max", "Suma Rao", "All Stars", "Mean Machine", "Total Recall"]
    text = "\n".join(f"{name},{hits},10" for name, hits in zip(names, (1, 1, 2, 9, 5), strict=True))
    assert [each.name for each in read_tallies(text.encode())] == names


def test_hidden_rows_are_counted_and_other_sheets_left_with_a_word():
    rows = [["name", "hits", "trials"], *([x.name, x.hits, x.trials] for x in CLASS)]
    book = openpyxl.load_workbook(io.BytesIO(xlsx(rows, [["Ida", 1, 10]])))
    book.active.row_dimensions[3].hidden = True
    book.save(file := io.BytesIO())
    with pytest.warns(UserWarning, match="(?s)Hidden rows.*: 1. Their numbers: 3.*“Sheet1”"):
        assert read_tallies(file.getvalue()) == CLASS
    with pytest.warns(UserWarning, match="not read: “Sheet”"):
        assert read_tallies(file.getvalue(), sheet="Sheet1") == [Tally("Ida", 1, 10)]


QUIZ = b"Score,Given,Family,Queens seen,Draws\n1,Ola,Lis,4,10\n2,Jan,Kot,3,10"


@pytest.mark.parametrize(
    ("data", "columns", "first"),
    [
        (QUIZ, {"hits": "queens SEEN "}, Tally("Ola", 4, 10)),
        (QUIZ, {"hits": "Score", "trials": "Draws", "name": "Family"}, Tally("Lis", 1, 10)),
        (QUIZ, {"hits": 4, "trials": 5, "name": ["Given", 3]}, Tally("Ola Lis", 4, 10)),
        (QUIZ, {"hits": 4, "name": []}, Tally("", 4, 10)),
        (b"6b\nwho,a,b\nOla,10,4", {"hits": "b", "trials": "a"}, Tally("Ola", 4, 10)),
        (b"who,a,b\nOla,10,4", {"hits": 3, "trials": 2}, Tally("Ola", 4, 10)),
        (b"Ola,10,4,40", {"hits": 3, "trials": 2}, Tally("Ola", 4, 10)),
    ],
)
def test_keywords_choose_the_columns(data, columns, first):
    assert read_tallies(data, **columns)[0] == first


@pytest.mark.parametrize(
    ("columns", "why"),
    [
        ({"hits": "Kings"}, "not “Kings”. The headings are “Score”, "),
        ({"hits": 0}, "from 1 to 5, not 0"),
        ({"hits": [4, 5]}, "heading of one column"),
        ({"hits": 5, "trials": 5}, "different columns"),
        ({"sheet": "6b"}, "no sheet called “6b”"),
    ],
)
def test_a_wrong_keyword_is_refused(columns, why):
    with pytest.raises(KitError, match=why):
        read_tallies(QUIZ, **columns)


def test_a_missing_file_and_a_wrong_argument_are_named(tmp_path):
    with pytest.raises(KitError, match="cannot be opened"):
        read_tallies(tmp_path / "none.csv")
    with pytest.raises(KitError, match="path or its bytes"):
        read_tallies(7)


def test_the_limits():
    assert len(read_tallies(b"Ola,4,10\n" * cells.MOST_ROWS)) == cells.MOST_ROWS
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/sharedStrings.xml", bytes(cells.MOST_UNPACKED + 1))
    for data in (
        b"O,4,9\n" * (cells.MOST_ROWS + 1),
        bytes(cells.MOST_BYTES + 1),
        packed.getvalue(),
    ):
        with pytest.raises(KitError, match="too big"):
            read_tallies(data)


@given(st.binary(max_size=60) | st.text('0123,;\t\n "-./aя', max_size=40).map(str.encode))
def test_any_bytes_give_tallies_or_a_refusal(data):
    try:
        found = read_tallies(data)
    except KitError:
        return
    assert all(0 <= each.hits <= each.trials for each in found)


ODD_NAMES = [
    "=1+1",
    "<i>Ola</i>",
    "+48",
    "@x",
    "'=x",
    'a;"b",c',
    "007",
    "#N/A",
    "Total",
    "",
    "hits",
]
tallies = st.builds(
    lambda name, hits, misses: Tally(name, hits, hits + misses),
    st.sampled_from(ODD_NAMES) | st.text(max_size=20),
    st.integers(0, 10**6),
    st.integers(1, 10**6),
)


@given(st.lists(tallies, min_size=1, max_size=6), st.sampled_from(languages()))
def test_a_workbook_reads_back_unchanged(rows, lang):
    assert read_tallies(as_workbook(rows, lang)) == rows


@pytest.mark.parametrize("lang", languages())
def test_our_workbook_still_reads_after_a_teacher_has_added_to_it(lang):
    book = openpyxl.load_workbook(io.BytesIO(as_workbook(CLASS[:2], lang)))
    book.active.append(["Ewa", 412, 1000])
    book.save(file := io.BytesIO())
    assert read_tallies(file.getvalue()) == CLASS


def test_a_name_is_never_a_formula():
    rows = [Tally(name, 1, 2) for name in ODD_NAMES if name]
    sheet = openpyxl.load_workbook(io.BytesIO(as_workbook(rows))).active
    assert [(cell.value, cell.data_type) for cell in sheet["A"][1:]] == [
        (r.name, "s") for r in rows
    ]
    assert as_line(rows[0]) == "'=1+1;1;2"


@pytest.mark.parametrize("name", [name for name in ODD_NAMES if name != "Total"])
def test_a_line_that_is_handed_in_reads_back(name):
    rows = [Tally(name, 4, 10), Tally("Jan", 3, 10)]
    lines = [as_line(each) for each in rows]
    if name in ("007", "+48"):
        rows[0] = Tally(f"#{name}", 4, 10)
    assert read_tallies(lines[0].encode()) == rows[:1]
    assert read_tallies("\n".join(lines).encode()) == rows


def test_a_simulation_is_saved_with_the_columns_of_its_data_frame(tmp_path):
    results = kit.simulate(kit.KvaKva(), n=20, seed=1)
    results.save(tmp_path / "games.xlsx")
    headings, *rows = openpyxl.load_workbook(tmp_path / "games.xlsx").active.values
    frame = results.to_pandas().reset_index()
    assert list(headings) == list(frame.columns)
    assert [cell for row in rows for cell in row] == pytest.approx(frame.to_numpy().ravel())
    with pytest.raises(KitError, match=r"must end in \.xlsx"):
        results.save(tmp_path / "games.csv")


@pytest.mark.parametrize("trials", [1, 10, 50, 1000])
@pytest.mark.parametrize("chance", [0, 0.003, 0.4, 0.5, 0.97, 1])
def test_the_spread_of_chance_is_the_narrowest_with_small_tails(trials, chance):
    fewest, most = pooling.usual_hits(trials, chance)
    each = [comb(trials, k) * chance**k * (1 - chance) ** (trials - k) for k in range(trials + 1)]
    assert max(sum(each[:fewest]), sum(each[most + 1 :])) <= 0.025
    assert min(sum(each[: fewest + 1]), sum(each[most:])) > 0.025


def test_the_spread_of_very_many_trials():
    assert pooling.usual_hits(10**6, 0.5) == (499_020, 500_980)
    assert pooling.usual_hits(10**12, 1e-12) == (0, 3)


def test_a_repeat_is_a_name_or_counts_that_chance_would_not_match():
    tens = [Tally(name, 4, 10) for name in ("Ola", "Jan", "", "", "OLA")]
    assert pooling.repeats(tens) == {4: 0}
    assert pooling.repeats([Tally("Ola", 39_912, 10**5), Tally("Jan", 39_912, 10**5)]) == {1: 0}


@pytest.mark.parametrize(
    "text", ["1,Ann,4\n2,Bob,3\n3,Cy,5", "1.;Ann;4\n2.;Bob;3", "1,4\n2,3\n3,5"]
)
def test_a_numbered_list_with_one_count_is_not_read_as_hits_and_trials(text):
    with pytest.raises(KitError, match="a list's numbers"):
        read_tallies(text.encode())


def test_hits_after_the_names_may_go_1_2_3():
    assert [each.hits for each in read_tallies(b"Ann,1,10\nBob,2,10\nCy,3,10")] == [1, 2, 3]


def test_the_shortest_plain_row_is_read():
    assert kit.read_tallies(b"O;1;1") == [Tally("O", 1, 1)]


@pytest.mark.parametrize("rows", ["Min;3;10\nMax;5;10", "Expected;4;10", "Count;2;2", "%;40;100"])
def test_a_figure_about_the_class_is_no_pupil(rows):
    with pytest.warns(UserWarning, match="a figure about the other rows"):
        found = kit.read_tallies(f"name;hits;trials\nOla;3;10\nJan;5;10\n{rows}".encode())
    assert [each.name for each in found] == ["Ola", "Jan"]


def test_max_alone_is_a_pupil():
    assert [each.name for each in kit.read_tallies(b"Ola;3;10\nMax;5;10")] == ["Ola", "Max"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hits,4,6\ntrials,10,10", "lies on its side"),
        ("name,not hits,trials\nOla,6,10", "do not say which columns"),
        ("name,expected hits,trials\nOla,6,10", "do not say which columns"),
    ],
)
def test_numbers_that_are_not_a_pupil_s_hits_are_refused(text, cause):
    with pytest.raises(kit.KitError, match=cause):
        kit.read_tallies(text.encode())
