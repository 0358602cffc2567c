// Runs the conformance cases of docs/conformance.md.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Flipsheet;

sealed class Cases
{
    const int MostListed = 12;
    static readonly string[] FacingNames =
        { "right", "down_right", "down", "down_left", "left", "up_left", "up", "up_right" };

    readonly Player player;
    readonly Outfit outfit;
    PlayerState saved;
    string where;

    Cases(Atlas atlas, string clip)
    {
        player = new Player(atlas, clip);
        outfit = new Outfit(atlas, player.Character);
    }

    /// <summary>Returns how many calls it made.</summary>
    public static int Run(string path)
    {
        Json file = JsonParser.Parse(File.ReadAllText(path));
        Atlas atlas = Atlas.Parse(File.ReadAllText(Path.Combine(Path.GetDirectoryName(path), file["atlas"].Text)));
        foreach (Json item in file["cases"].Items)
        {
            var run = new Cases(atlas, item["clip"].Text);
            for (int i = 0; i < item["calls"].Items.Count; i++)
            {
                run.where = $"{Path.GetFileName(path)}, {item["name"].Text}, call {i}";
                run.Call(item["calls"].Items[i]);
            }
        }
        return file["cases"].Items.Sum(item => item["calls"].Items.Count);
    }

    public static int Refuse(string path)
    {
        List<Json> items = JsonParser.Parse(File.ReadAllText(path)).Items;
        foreach (Json item in items)
        {
            string message = OwnChecks.ErrorOf(() => Atlas.Parse(item["text"].Text)), kind = item["kind"].Text;
            string word = kind == "newer" ? "newer" : kind == "foreign" ? "another tool" : "";
            Check.That(message != null && message.Contains(word), $"refusing {item["name"].Text}: {message}");
        }
        return items.Count;
    }

    static double Number(Json value, double otherwise = 0) => value.Exists ? (double)value.Value : otherwise;
    static IEnumerable<object> Values(Json list) => list.Items.Select(item => item.Value);
    static IEnumerable<double> Numbers(Json lists) =>
        lists.Items.SelectMany(Values).Where(value => !(value is string)).Select(value =>
            Convert.ToDouble(value, null));

    void Call(Json line)
    {
        List<Json> call = line["call"].Items;
        bool? result = null;
        switch (call[0].Text)
        {
            case "advance": Advance(Number(call[1]), line); break;
            case "play": result = player.Play(call[1].Text); break;
            case "replay": result = player.Replay(call[1].Text); break;
            case "play_in_phase": result = player.PlayInPhase(call[1].Text); break;
            case "restart": player.Restart(); break;
            case "seek": player.Seek(Number(call[1])); break;
            case "speed": player.Speed = Number(call[1]); break;
            case "pause": player.Paused = call[1].Flag; break;
            case "face": player.Face((float)Number(call[1]), (float)Number(call[2])); break;
            case "save": saved = player.Save(); break;
            case "restore": result = player.Restore(saved); break;
            case "wear": result = outfit.Wear(call[1].Text, call[2].Text); break;
            case "place": Place((float)Number(call[1]), (float)Number(call[2]), call[3], line); break;
            case "measure":
                Check.Same(new object[] { player.LengthInTicks }, new[] { line["length"].Value }, where);
                Check.Near(new[] { player.Progress }, new[] { Number(line["progress"]) }, where, 0.000001);
                Check.Near(new double[] { player.GroundSpeed }, new[] { Number(line["ground_speed"]) }, where);
                break;
            default: Check.That(false, where + ": an unknown call"); break;
        }
        Check.That(Equals(result, line["result"].Value), where + ": the result");
        Check.Same(new object[] { player.Clip, player.Step, player.TimeInTicks, player.Finished,
            FacingNames[(int)player.Facing] },
                   Values(line["shows"]), where);
    }

    void Advance(double seconds, Json line)
    {
        Passed passed = player.Advance(seconds);
        List<string> events = new List<string>(), entered = new List<string>();
        foreach (ClipEvent e in passed)
        {
            events.Add(e.Kind == ClipEventKind.Authored ? $"{e.Clip}:{e.Step}:{e.Name}:{e.Value}"
                       : e.Clip + (e.Kind == ClipEventKind.Looped ? ":looped" : ":finished"));
            if (events.Count == MostListed) break;
        }
        foreach (ClipStep step in passed.Steps)
        {
            entered.Add($"{step.Clip.Name}:{step.Index}");
            if (entered.Count == MostListed) break;
        }
        Check.Same(events, Values(line["events"]), where + ": events");
        Check.Same(entered, Values(line["entered"]), where + ": entered");
    }

    void Place(float x, float y, Json pose, Json line)
    {
        float[] stretch =
            pose["stretch"].Exists ? pose["stretch"].Map(factor => (float)Number(factor)) : new float[] { 1, 1 };
        Placed placed = player.Place(x, y, new SpritePose(
            pose["flip_x"].Flag, pose["flip_y"].Flag, (float)Number(pose["scale"], 1), (float)Number(pose["rotation"]),
            !pose["snap"].Exists || pose["snap"].Flag, stretch[0], stretch[1]));
        Check.Same(player.StepData.Flags.Where(player.Flag), Values(line["flags"]), where + ": flags");

        string[] names = player.StepData.Boxes.Select(box => box.Name).ToArray();
        Check.Same(names, line["boxes"].Map(box => box.Items[0].Text), where + ": boxes");
        Check.Near(names.Select((name, i) => placed.Box(name, names.Take(i).Count(name.Equals)).Value)
                        .SelectMany(box => new double[] { box.X, box.Y, box.Width, box.Height }),
                   Numbers(line["boxes"]), where + ": boxes");

        names = player.StepData.Points.Select(point => point.Name).ToArray();
        Check.Same(names, line["points"].Map(point => point.Items[0].Text), where + ": points");
        Check.Near(names.Select((name, i) => placed.Hang(name, names.Take(i).Count(name.Equals)).Value)
                        .SelectMany(at =>
                            new double[] { at.Position.X, at.Position.Y, at.Pose.Rotation, at.Pose.FlipX ? 1 : 0 }),
                   Numbers(line["points"]), where + ": points");

        var quads = new List<Quad>();
        foreach (Quad quad in placed.Quads(outfit)) quads.Add(quad);
        Check.That(quads.All(quad => quad.Additive == line["additive"].Flag), where + ": additive");
        Check.Near(quads.SelectMany(quad => Spelt(quad, quad.Corner)), Numbers(line["quads"]), where + ": quads");
        Check.Near(quads.SelectMany(quad => Spelt(quad, i => Engines.SpriteBatchCorner(quad, i))),
            Numbers(line["quads"]),
                   where + ": SpriteBatch");
        Check.Near(quads.SelectMany(quad => Spelt(quad, i => Engines.UnityCorner(quad, i))), Numbers(line["quads"]),
                   where + ": Unity");
    }

    static IEnumerable<double> Spelt(Quad quad, Func<int, Vec2> corner) =>
        new double[] { quad.Page, quad.Source.X, quad.Source.Y, quad.Source.Width, quad.Source.Height }
            .Concat(Enumerable.Range(0, 4).Select(corner).SelectMany(at => new double[] { at.X, at.Y }));
}
