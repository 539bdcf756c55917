// Runs the client against real services, on one thread that is pumped as an engine's is.
using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;
using System.Threading;
using System.Threading.Tasks;
using Townsfolk;

class MainThread : SynchronizationContext
{
    readonly BlockingCollection<Action> due = new BlockingCollection<Action>();

    public override void Post(SendOrPostCallback work, object state) => due.Add(() => work(state));

    public void Run(Func<Task> check)
    {
        SetSynchronizationContext(this);
        var task = check();
        while (!task.IsCompleted)
        {
            Thread.Sleep(1);
            for (var left = due.Count; left > 0; left--) due.Take()();
        }
        task.GetAwaiter().GetResult();
    }
}

static class Checks
{
    static string service, guarded, token, site, dead;

    static void Main(string[] given)
    {
        service = given[0]; guarded = given[1]; token = given[2]; site = given[3]; dead = given[4];
        var commas = (CultureInfo)CultureInfo.InvariantCulture.Clone();
        commas.NumberFormat.NumberDecimalSeparator = ",";
        commas.NumberFormat.NegativeSign = "\u2212";
        CultureInfo.CurrentCulture = commas;
        foreach (var check in typeof(Checks).GetMethods(BindingFlags.Public | BindingFlags.Static))
        {
            new MainThread().Run(() => (Task)check.Invoke(null, null));
            Console.WriteLine(check.Name);
        }
    }

    static Conversation Talk(string url) => new Conversation(url) { TimeoutSeconds = 60 };

    static void Same(object expected, object got)
    {
        if (!Equals(expected, got)) throw new Exception($"Expected {expected}, and got {got}");
    }

    static async Task<TownsfolkException> Fails(string code, Task line)
    {
        try { await line; }
        catch (TownsfolkException error) { Same(code, error.Code); return error; }
        throw new Exception($"Expected {code}, and got a reply");
    }

    public static async Task MemoryIsKeptSavedAndRestored()
    {
        Conversation first = Talk(service), second = Talk(service + "/");
        var choices = (await first.AskAsync("gorun", "tell me about the gate")).Choices;
        second.Restore(first.Save());
        var reply = await second.AskAsync("gorun", choices[1].Text);
        Same("It faces the sea.", reply.Text);
        Same("south gate", reply.Facts[0].Subject);
        var saved = second.Save();
        for (var cut = 1; cut < saved.Length; cut++)
            await Fails("invalid_value", Task.Run(() => second.Restore(saved.Substring(0, cut))));
        Same(saved, second.Save());
    }

    public static async Task AnNpcMovesAndEffectsAreApplied()
    {
        var talk = Talk(service);
        var world = new World { At = new Point(0.5, 0), Hour = 9.5, Goods = { ["coin"] = 10 } };
        world.Positions["gorun"] = new Point(-29.5, 0);
        var way = (await talk.AskAsync("maud", "where is Gorun?", world)).Directions[0];
        Same(new Point(-29.5, 0), way.At);
        Same("30 west 270", $"{way.Metres} {way.Bearing} {way.Degrees}");
        foreach (var line in new[] { "I'll take two hams", "may I help?", "yes" })
            foreach (var effect in (await talk.AskAsync("gorun", line, world)).Effects)
                Same(true, world.Apply(effect));
        Same("4 2", $"{world.Goods["coin"]} {world.Goods["ham"]}");
        Same("The key is under the mat.", (await talk.AskAsync("gorun", "tell me about the cellar", world)).Text);

        var effects = (await talk.AskAsync("maud", "ring the bell", world)).Effects;
        Same(true, effects.All(world.Apply));
        var end = effects.Last();
        Same("hero: Hero of the market: The watch comes running. True", $"{world.Ending}: {end.Title}: {end.Text} {end.IsFinal}");
        Same("You had it rung.", (await talk.AskAsync("maud", "tell me about the bell", world)).Text);
    }

    public static async Task EachFailureIsNamedAndTheTalkGoesOn()
    {
        var talk = Talk(service);
        await talk.AskAsync("gorun", "tell me about the sty");
        Same(404, (await Fails("model_not_found", talk.AskAsync("nobody", "hello"))).Status);
        var lost = new World { At = new Point(double.NaN, 0) };
        Same("at.0", (await Fails("invalid_value", talk.AskAsync("gorun", "hello", lost))).Param);
        foreach (var url in new[] { dead, "nowhere", "", null })
        {
            talk.Url = url;
            await Fails("unreachable", talk.AskAsync("gorun", "hello"));
        }
        foreach (var manner in new[] { "/proxy", "/stranger", "/deep" })
        {
            talk.Url = site + manner;
            await Fails("bad_response", talk.AskAsync("gorun", "hello"));
        }
        talk.Url = site + "/silent";
        talk.TimeoutSeconds = 1;
        await Fails("timeout", talk.AskAsync("gorun", "hello"));
        talk.Url = service;
        talk.TimeoutSeconds = 60;
        Same("owner", (await talk.AskAsync("gorun", "who owns it?")).Facts[0].Predicate);
    }

    public static async Task ARefusedMemoryIsHandedBackAndNotSentAgain()
    {
        var talk = Talk(service);
        await talk.AskAsync("gorun", "may I help?");
        var saved = talk.Save();
        talk.Url = guarded;
        await Fails("invalid_api_key", talk.AskAsync("gorun", "yes"));
        talk.Token = token + "\n";
        Same(saved, (await Fails("unsealed_memory", talk.AskAsync("gorun", "yes"))).RefusedMemory);
        Same("sty", (await talk.AskAsync("gorun", "tell me about the sty")).Facts[0].Subject);
        talk.Restore("{\"topics\": 7}");
        await Fails("invalid_value", talk.AskAsync("gorun", "hello"));
        Same("", talk.Save());
    }

    public static async Task OneLineWaitsAtATimeAndARestoreCancelsIt()
    {
        var talk = Talk(site + "/silent");
        var first = talk.AskAsync("gorun", "hello");
        Same(true, talk.IsBusy);
        await Fails("busy", talk.AskAsync("gorun", "hello"));
        talk.Restore("");
        talk.Url = service;
        var next = talk.AskAsync("gorun", "tell me about the sty");
        await Fails("cancelled", first);
        Same("Odo breeds his pigs there.", (await next).Text);
        Same(false, talk.IsBusy);
    }

    public static async Task WhatALaterServiceAddsPassesThrough()
    {
        var talk = Talk(site + "/later");
        var world = new World { Other = { ["weather"] = new object[] { "rain", 1.5f, 2 } } };
        var text = string.Concat(Enumerable.Range(0, 300).Select(code => (char)code)) + "\u2028\U0001F416";
        var reply = await talk.AskAsync("gorun", text, world);
        Same(text, reply.Text);
        Same(1.5, ((List<object>)reply["mood"])[1]);
        Same("moon", reply.Effects[0]["to"]);
        Same(false, world.Apply(reply.Effects[0]));
        Same(0, reply.Choices.Count);
        Same("{\"era\":[9007199254740991,-0.5,null,true]}", talk.Save());
    }

#if UNITY_5_3_OR_NEWER
    public static async Task TheSampleMovesGorunAndBuysHam()
    {
        var market = new Market { url = service };
        market.Send("Start");
        foreach (var bearing in new[] { "west", "east" })
        {
            market.Send("Update");
            await market.Say("Maud", "where is Gorun?");
            Same(true, market.Drawn().Contains(bearing));
            UnityEngine.Time.time += 15;
        }
        await market.Say("Gorun", "I'll take two hams");
        Same(true, market.Drawn().StartsWith("coin: 4|ham: 2|"));
    }
#endif
}
