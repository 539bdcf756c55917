using System.Collections.Generic;
using System.Threading.Tasks;
using Townsfolk;
using UnityEngine;

/// <summary>Put this on an empty object, which stands for the player, and press Play.</summary>
public class Market : MonoBehaviour
{
    public string url = "http://127.0.0.1:4010";

    readonly Conversation conversation = new Conversation();
    readonly World world = new World { Goods = { ["coin"] = 10 } };
    IReadOnlyList<Choice> choices = new Choice[0];
    Transform gorun;
    string listener, line = "where is Gorun?", said = "Or tell Gorun: I'll take two hams";

    void Start()
    {
        conversation.Url = url;
        gorun = GameObject.CreatePrimitive(PrimitiveType.Capsule).transform;
    }

    void Update() => gorun.position = new Vector3(-20 * Mathf.Cos(Time.time / 5), 0, 10);

    void OnDestroy() => conversation.Cancel();

    public async Task Say(string npc, string text)
    {
        world.At = new Point(transform.position.x, transform.position.z);
        world.Positions["gorun"] = new Point(gorun.position.x, gorun.position.z);
        try
        {
            var reply = await conversation.AskAsync(npc, text, world);
            foreach (var effect in reply.Effects) world.Apply(effect);
            listener = npc;
            choices = reply.Choices;
            said = $"{npc}: {reply.Text}";
        }
        catch (TownsfolkException error)
        {
            said = error.Message;
        }
    }

    void OnGUI()
    {
        GUI.enabled = !conversation.IsBusy;
        foreach (var good in world.Goods) GUILayout.Label($"{good.Key}: {good.Value}");
        GUILayout.Label(said, new GUIStyle(GUI.skin.label) { richText = false });
        line = GUILayout.TextField(line, 500);
        if (GUILayout.Button("Say it to Maud")) Press("Maud", line);
        if (GUILayout.Button("Say it to Gorun")) Press("Gorun", line);
        foreach (var choice in choices)
            if (GUILayout.Button(choice.Text)) Press(listener, choice.Text);
    }

    // Unity logs what an async void method throws, and would say nothing of a dropped Task.
    async void Press(string npc, string text) => await Say(npc, text);
}
