import json
import shutil
from io import BytesIO
from zipfile import ZipFile

import pytest

from gamelib.cli import main
from gamelib.site import building, runtime
from gamelib.site.notebooks import kernel_options
from gamelib.text import fonts
from gamelib.text.language import speaking
from tests.serving import serving
from tests.site.test_in_pyodide import in_kernel


def built(out, **files):
    with building.replacing(out) as new:
        for name, text in files.items():
            (new / name).write_text(text)
    return contents(out.parent)


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def refusal(out, capsys):
    with pytest.raises(SystemExit) as stop:
        main(["site", "--out", str(out), "--matplotlib-from", "none"])
    assert stop.value.code == 2
    return capsys.readouterr().err


def test_a_new_site_replaces_the_old_one_whole(tmp_path):
    built(tmp_path / "site", old="1", both="1")
    built(tmp_path / "site", both="2")
    assert {path.name for path in tmp_path.rglob("*")} == {"site", "both", building.MANIFEST}
    assert (tmp_path / "site" / "both").read_text() == "2"


@pytest.mark.parametrize("name", ["CNAME", "page", building.MANIFEST])
def test_a_folder_with_somebodys_work_is_left_alone(name, tmp_path):
    built(tmp_path / "site", page="ours")
    (tmp_path / "site" / name).write_text("theirs")
    before = contents(tmp_path)
    with pytest.raises(FileExistsError, match="not as gamelib left it"):
        built(tmp_path / "site", page="new")
    assert contents(tmp_path) == before


def test_ctrl_c_leaves_the_earlier_site(tmp_path):
    before = built(tmp_path / "site", page="old")
    with pytest.raises(KeyboardInterrupt), building.replacing(tmp_path / "site") as new:
        (new / "page").write_text("half")
        raise KeyboardInterrupt
    assert contents(tmp_path) == before


def test_a_missing_tool_is_named(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "Install Node.js" in refusal(tmp_path / "site", capsys)


def test_a_failed_download_is_told_and_leaves_the_earlier_site(site, tmp_path, monkeypatch, capsys):
    before = built(tmp_path / "www" / "site", page="old")
    with serving(tmp_path) as empty:
        monkeypatch.setenv("GAMELIB_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
        monkeypatch.setenv("npm_config_registry", empty)
        said = refusal(tmp_path / "www" / "site", capsys)
    assert "npm could not download the packages" in said and "404" in said
    assert contents(tmp_path / "www") == before


def wheel(name):
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        archive.writestr(f"{name}.py", "")
        archive.writestr(f"{name}-1.dist-info/METADATA", f"Name: {name}\nVersion: 1\n")
    return buffer.getvalue()


@pytest.fixture
def release(tmp_path, monkeypatch):
    """A stand-in for Pyodide's release, and its lock. Each wheel holds one empty module."""
    needs = {"matplotlib": ["numpy", "Kiwi_solver"], "kiwi-solver": ["numpy"], "numpy": []}
    (tmp_path / "release").mkdir()
    lock = {}
    for name, depends in needs.items():
        file = tmp_path / "release" / f"{name.replace('-', '_')}-1-py3-none-any.whl"
        file.write_bytes(wheel(name.replace("-", "_")))
        lock[name] = runtime.entry(file)[1] | {"depends": depends}
    with serving(tmp_path / "release") as address:
        yield address, {"packages": lock}


def test_matplotlib_comes_from_the_release_and_loads_when_an_explorer_needs_it(
    release, site, tmp_path, monkeypatch
):
    address, lock = release
    shutil.copytree(site / "python", folder := tmp_path / "python")
    monkeypatch.setenv("GAMELIB_CACHE", str(tmp_path / "cache"))
    ours = json.loads((folder / runtime.LOCK).read_bytes())
    added = runtime.add_matplotlib(folder, lock, address, print)
    assert added == lock["packages"]
    ours["packages"] |= added
    (folder / runtime.LOCK).write_text(json.dumps(ours))
    found = "import importlib.util\nbool(importlib.util.find_spec('kiwi_solver'))"
    cells = ["from gamelib.ui import explore\nexplore.stops();", found, "explore.cone;", found]
    first = tuple(name for name in ours["packages"] if name == "numpy" or name not in added)
    options = kernel_options(runtime.Runtime(folder, first, has_matplotlib=True), solutions=True)
    shown = in_kernel(folder, options, tmp_path, {"": cells})[""]
    assert (shown[1], shown[3]) == ("False", "True")


def test_a_changed_file_of_the_release_is_refused(release, tmp_path, monkeypatch):
    monkeypatch.setenv("GAMELIB_CACHE", str(tmp_path / "cache"))
    (tmp_path / "release" / "numpy-1-py3-none-any.whl").write_bytes(b"Log in to the Wi-Fi")
    with pytest.raises(OSError, match=r"numpy-1.* its hash differs"):
        runtime.add_matplotlib(tmp_path, release[1], release[0], print)
    assert not [*tmp_path.glob("*.whl"), *tmp_path.glob("cache/numpy*")]


def test_with_the_release_out_of_reach_the_build_says_so_and_goes_on(
    release, tmp_path, monkeypatch
):
    monkeypatch.setenv("GAMELIB_CACHE", str(tmp_path / "cache"))
    (tmp_path / "release" / "numpy-1-py3-none-any.whl").unlink()
    said = []
    assert runtime.add_matplotlib(tmp_path, release[1], release[0], said.append) == {}
    assert release[0] in said[0] and "without matplotlib" in said[1]
    assert not [*tmp_path.glob("*.whl")]


def test_the_plots_font_loads_only_for_those_who_need_it_and_keeps_its_licence(tmp_path):
    lock, python = runtime.add_font(tmp_path), runtime.Runtime(tmp_path, (), has_matplotlib=True)
    [font] = lock
    assert python.for_plots() == ["matplotlib"] and lock[font]["imports"] == [fonts.PACKAGE]
    with speaking("ko"):
        assert (
            kernel_options(python, solutions=True)["env"]["GAMELIB_MATPLOTLIB"]
            == f"matplotlib {font}"
        )
    with ZipFile(tmp_path / lock[font]["file_name"]) as wheel:
        assert wheel.read(f"{fonts.PACKAGE}/{fonts.FILE}") == fonts.font_file().read_bytes()
        [licence] = [name for name in wheel.namelist() if name.endswith("LICENSE")]
        assert b"SIL OPEN FONT LICENSE" in wheel.read(licence)
