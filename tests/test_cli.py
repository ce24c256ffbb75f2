import pytest

from gamelib.cli import main
from tests.lessons import NAMES


def test_copy_never_overwrites(tmp_path, capsys):
    folder = tmp_path / "내 공부"
    main(["copy", str(folder)])
    (folder / NAMES[1]).write_text("my work", "utf-8")
    (folder / NAMES[2]).unlink()
    main(["copy", str(folder)])
    assert sorted(path.name for path in folder.iterdir()) == NAMES
    assert (folder / NAMES[1]).read_text("utf-8") == "my work"
    assert "left alone: 11" in capsys.readouterr().out


def test_lab_passes_options_on_and_hides_its_folder_from_git(tmp_path, monkeypatch):
    started = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("jupyterlab.labapp.LabApp.launch_instance", lambda: started.append(1))
    monkeypatch.setattr("sys.argv", argv := ["gamelib", "lab", "--port", "9000"])
    main()
    assert started
    assert argv[-2:] == ["--port", "9000"]
    assert not any("token" in word for word in argv)
    assert (tmp_path / "my-lessons" / ".gitignore").read_text("utf-8") == "*\n"


@pytest.mark.parametrize(
    ("command", "page"), [(["worksheet", "2"], "lesson-2-key.html"), (["book"], "06_nim.html")]
)
def test_only_our_own_unchanged_pages_are_overwritten(tmp_path, command, page, capsys):
    for _ in range(2):
        main([*command, "--out", str(tmp_path)])
    for content in ((tmp_path / page).read_bytes().replace(b"<body>", b"<body>Note"), b"mine"):
        (tmp_path / page).write_bytes(content)
        with pytest.raises(SystemExit):
            main([*command, "--out", str(tmp_path)])
        assert (tmp_path / page).read_bytes() == content
        assert page in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("worksheet 7 --out x", "1 to 6, not '7'"),
        ("worksheet nim --out x", "not 'nim'"),
        ("worksheet 1 --copies 0 --out x", "1 to 200, not '0'"),
        ("worksheet 1 --seed soon --out x", "'soon'"),
        ("book", "--out"),
        ("copy file", "is a file"),
        ("copy file/inside", "file"),
        ("dance", "'dance'"),
    ],
)
def test_a_wrong_argument_gets_one_line(words, named, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "file").touch()
    with pytest.raises(SystemExit, match="2"):
        main(words.split())
    [line] = capsys.readouterr().err.splitlines()
    assert named in line
