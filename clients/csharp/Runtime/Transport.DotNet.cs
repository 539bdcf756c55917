#if !UNITY_5_3_OR_NEWER
using System;
using System.Net.Http;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace Townsfolk
{
    /// <summary>HTTP for Godot and any other .NET program.</summary>
    static class Transport
    {
        static readonly Lazy<HttpClient> Near = Client(useProxy: false), Far = Client(useProxy: true);

        static Lazy<HttpClient> Client(bool useProxy) => new Lazy<HttpClient>(() =>
            new HttpClient(new HttpClientHandler { UseProxy = useProxy }) { Timeout = Timeout.InfiniteTimeSpan });

        // HttpClient may look for a proxy before it first yields, so all of it runs on the pool.
        public static Task<Answer> Post(Uri address, string token, string body, int seconds, CancellationToken cancel) =>
            Task.Run(() => Send(address, token, body, seconds, cancel));

        static async Task<Answer> Send(Uri address, string token, string body, int seconds, CancellationToken cancel)
        {
            using (var patience = CancellationTokenSource.CreateLinkedTokenSource(cancel))
            using (var request = new HttpRequestMessage(HttpMethod.Post, address))
            {
                patience.CancelAfter(TimeSpan.FromSeconds(seconds));
                request.Content = new StringContent(body, Encoding.UTF8, "application/json");
                if (!string.IsNullOrEmpty(token)) request.Headers.Add("Authorization", "Bearer " + token);
                try
                {
                    var client = (address.IsLoopback ? Near : Far).Value;
                    using (var response = await client.SendAsync(request, patience.Token))
                    {
                        var bytes = await response.Content.ReadAsByteArrayAsync();
                        return new Answer { Status = (int)response.StatusCode, Body = Encoding.UTF8.GetString(bytes) };
                    }
                }
                catch (Exception error)
                {
                    // Each runtime has exceptions of its own for a connection that fails.
                    return new Answer { Body = error.GetBaseException().Message, TimedOut = patience.IsCancellationRequested };
                }
            }
        }
    }
}
#endif
