from lcr_game.saving.writer import Writer


def test_a_long_file_that_vanishes_is_written_again_whole(tmp_path):
    path, lines = tmp_path / "journal", [f"{number:4}" * 5000 + "\n" for number in range(12)]
    writer = Writer(lambda error: None, lambda: None)
    writer.replace(path, "")
    for number, line in enumerate(lines, 1):
        if number % 5 == 0:
            path.unlink()
        writer.append(path, line)
        writer.wait()
        assert path.read_bytes().decode() == "".join(lines[:number])
    writer.close()
