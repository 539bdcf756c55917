using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;

namespace Townsfolk
{
    /// <summary>
    /// One player's talk with any of the NPCs of <c>townsfolk api</c>. Use it from the main thread,
    /// which it never blocks.
    /// </summary>
    public sealed class Conversation
    {
        object memory;
        CancellationTokenSource waiting;

        public Conversation(string url = "http://127.0.0.1:4010", string token = null)
        {
            Url = url;
            Token = token;
        }

        public string Url { get; set; }
        public string Token { get; set; }
        public int TimeoutSeconds { get; set; } = 10;

        /// <summary>A line is waiting for its reply.</summary>
        public bool IsBusy => waiting != null;

        /// <summary>Text to keep with the player's saved game.</summary>
        public string Save() => memory == null ? "" : Json.Write(memory);

        /// <summary>
        /// Take what <see cref="Save"/> gave, or nothing to start afresh. A line that is waiting is
        /// cancelled.
        /// </summary>
        public void Restore(string saved)
        {
            var restored = Json.ObjectIn(saved);
            if (restored == null && !string.IsNullOrEmpty(saved))
                throw new TownsfolkException("invalid_value", "Save() did not make this.", "memory");
            memory = restored;
            Cancel();
        }

        /// <summary>Give up the line that is waiting, as if it had never been said.</summary>
        public void Cancel()
        {
            var line = waiting;
            waiting = null;
            line?.Cancel();
        }

        /// <exception cref="TownsfolkException">There is no reply, and so nothing to apply.</exception>
        public async Task<Reply> AskAsync(string npc, string text, World world = null)
        {
            // A second line would carry goods that the reply to the first may be about to take.
            if (IsBusy)
                throw new TownsfolkException("busy", "The last line has not been answered yet.");
            var request = world?.Keywords() ?? new Dictionary<string, object>();
            request["npc"] = npc;
            request["text"] = text;
            request["memory"] = memory;
            var body = Json.Write(request);
            var address = Address();

            Answer answer;
            using (var line = new CancellationTokenSource())
            {
                waiting = line;
                try
                {
                    // No ConfigureAwait(false): what follows belongs on the main thread, and WebGL
                    // has no other.
                    var seconds = Math.Max(1, TimeoutSeconds);
                    answer = await Transport.Post(address, Token?.Trim(), body, seconds, line.Token);
                }
                finally
                {
                    if (waiting == line) waiting = null;
                }
                if (line.IsCancellationRequested)
                    throw new TownsfolkException("cancelled", "The line was cancelled.");
            }
            return Accept(answer);
        }

        Uri Address()
        {
            if (Uri.TryCreate(Url?.TrimEnd('/') + "/v1/ask", UriKind.Absolute, out Uri address)
                && (address.Scheme == "http" || address.Scheme == "https"))
                return address;
            throw new TownsfolkException("unreachable", $"'{Url}' is no http:// or https:// address.");
        }

        Reply Accept(Answer answer)
        {
            if (answer.TimedOut)
                throw new TownsfolkException("timeout", $"No reply came from {Url} in {TimeoutSeconds} s.");
            if (answer.Status == 0)
                throw new TownsfolkException(
                    "unreachable", $"Cannot reach {Url}. Is townsfolk api running there? {answer.Body}");

            var fields = new Fields(Json.ObjectIn(answer.Body));
            if (answer.Status == 200 && fields["text"] is string && fields["memory"] != null)
            {
                memory = fields["memory"];
                return new Reply(fields);
            }
            var error = new Fields(fields["error"]);
            var refusal = new TownsfolkException(
                error["code"] as string ?? "bad_response",
                error["message"] as string ?? $"{Url} answered HTTP {answer.Status}, but not as Townsfolk does.",
                error["param"] as string,
                answer.Status);
            // To send it again would have every later line refused too.
            if (refusal.Param?.Split('.')[0] == "memory")
            {
                refusal.RefusedMemory = Save();
                memory = null;
            }
            throw refusal;
        }
    }

    /// <summary>What a transport got. With no status, the body says why.</summary>
    struct Answer
    {
        public int Status;
        public string Body;
        public bool TimedOut;
    }
}
