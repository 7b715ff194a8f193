export const id=7605;export const ids=[7605];export const modules={7605:(function(e,t,a){a.d(t,{dashboardHtml:()=>P});var n=a(6925),s=a(8572);let r=class Markup{source;constructor(e){this.source=e}};let i=new WeakMap;function o(e,...t){let a=i.get(e)??e.map(e=>e.replace(/\n\s*/g," "));return i.set(e,a),new r(a.map((e,a)=>e+function e(t){return t instanceof r?t.source:"string"==typeof t?t.split(/\r?\n/).map(e=>(0,s.g)(e).replace(/[&<>"]/g,e=>`&#${e.charCodeAt(0)};`)).join("&#10;"):"number"==typeof t?String(t):t?t.map(e).join(""):""}(t[a])).join(""))}let l={draft:{label:"Draft",tone:"quiet"},pending_review:{label:"Pending review",tone:"active"},revision:{label:"In revision",tone:"caution"},disputed:{label:"Disputed",tone:"caution"},escalated:{label:"Escalated",tone:"caution"},approved:{label:"Approved",tone:"good"},implemented:{label:"Implemented",tone:"good"},rejected:{label:"Rejected",tone:"bad"},deferred:{label:"Deferred",tone:"quiet"}},d={critical:"bad",high:"bad",medium:"caution",low:"quiet"};function c(e){return e.slice(0,16).replace("T"," ")}function p(e,t){return o`<span class="badge ${t}">${e}</span>`}function u(e){return o`<p class="note">${e}</p>`}function $(e){return o`<div class="paste"><pre>${e}</pre></div>`}function h(e,t,a){let n=e.slice(t);return o`${e.slice(0,t)}${n.length>0&&o`<details class="rest"><summary>${a}</summary>${n}</details>`}`}function m(e,t,a){return o`<div class="card scrolls" role="group" aria-label="${e}" tabindex="0"><table>
    <thead><tr>${a.map(([e])=>o`<th scope="col">${e}</th>`)}</tr></thead>
    <tbody>${t.map(e=>o`<tr>${a.map(([,t],a)=>0===a?o`<th scope="row">${t(e)}</th>`:o`<td>${t(e)}</td>`)}</tr>`)}</tbody>
  </table></div>`}function f(e){let t=`Show ${(0,n.zD)(e.length-5)} more`;return o`<div class="card">${h(e,5,t)}</div>`}function v(e){let{priority:t,subject:a,evidence:s,advice:r,config:i,command:l}=e;return o`<div class="advice">
    ${p((0,n.Iu)(t),d[t])}
    <div><h3>${a}</h3><p>${s} ${r}</p></div>
    ${[i,l].map(e=>e&&$(e))}
  </div>`}var g=a(7598),b=a(3024);function y(e){return e.replaceAll("\r\n","\n")}function w(e){return`'sha256-${(0,g.createHash)("sha256").update(e).digest("base64")}'`}var _=a(8230);function D(e,t){var a;let s,r,i,l=(s=Math.max((a=Math.max(...e.map(({value:e,reach:t=0})=>Math.max(e,t))))/4,1),Array.from({length:Math.max(Math.ceil(a/(i=(r=10**Math.floor(Math.log10(s)))*([1,2,5].find(e=>e*r>=s)??10))),1)+1},(e,t)=>t*i)),d=e=>`${(100*e/(l.at(-1)??1)).toFixed(1)}%`,c=l.map(e=>o`<line x1="${d(e)}" x2="${d(e)}" y2="100%"/>`),p=(e,t)=>t>0&&o`<rect class="${e}" y="25%" height="50%" rx="2" width="${d(Math.max(t,(l.at(-1)??1)/150))}"/>`,u=e.map(({label:e,value:t,reach:a=0,text:s=(0,n.zD)(t),tone:r})=>o`<tr>
      <th scope="row">${e}</th>
      <td aria-hidden="true"><svg class="${r}">${c}${p("reach",a)}${p("value",t)}</svg></td>
      <td>${s}</td>
    </tr>`),$=l.map(e=>{var t;return o`<text x="${d(e)}" y="14">${(t=e)>=1e3?`${t/1e3}k`:String(t)}</text>`});return o`<table class="bars">
    <thead><tr><th scope="col">${t.rows}</th><td aria-hidden="true"></td>
      <th scope="col"><span class="unseen">${t.values}</span></th></tr></thead>
    <tbody>${u}</tbody>
    <tfoot aria-hidden="true"><tr><td></td><td><svg>${$}</svg>${t.values}</td><td></td></tr></tfoot>
  </table>`}let z=[["Under 15 min",.25],["15 min to 1 h",1],["1 to 4 h",4],["4 to 24 h",24],["1 to 3 days",72],["3 to 7 days",168],["7 days or more",1/0]];function S(e,t){return o`<figure class="card"><figcaption>${e}</figcaption>${t}</figure>`}let k={APPROVE:"good",REVISE:"caution",REJECT:"bad",approved:"good",rejected:"bad",deferred:"quiet"},N={review:"Review",decision:"Decision",verification:"Verification of the diff",completion:"Completed"};function x(e){let{status:t,planner:a,created_at:n,votes:s,command:r}=e,{label:i,tone:d}=l[t],c=s.flatMap(({agent:e,cause:t})=>t?o`<p><b>${e}</b>: ${t}</p>`:[]);return o`<details class="proposal" data-status="${t}" data-planner="${a}">
    <summary>
      <span class="title"><b>${e.title}</b> <small>${e.proposal_id}</small></span>
      <span class="votes">${s.map(C)}</span>
      ${p(i,d)}
    </summary>
    <div class="story">
      <p>${e.reason}</p>${c}
      <ol>
        <li>${A(n)} <div>Proposed by <b>${a}</b> in <code>${e.file}</code></div></li>
        ${e.history.map(F)}
      </ol>
      ${r&&[u("Next step"),$(r)]}
    </div>
  </details>`}function C({agent:e,vote:t,counts_as:a,role:n}){let s=(a??t??"no vote").toLowerCase(),r="arbiter"===n?`${e} (arbiter)`:e;return a?o`<span>${r} <b class="${k[a]}">${s}</b></span> `:o`<span>${r} <s>${s}</s> not counted</span> `}function A(e){return e?o`<time>${c(e)}</time>`:o`<small>No date</small>`}function F(e){let{kind:t,at:a,by:s,says:r,stale:i,doubt:l}=e,c=function({findings:e,counts:t}){return Object.keys(d).flatMap(a=>{let s=e=>o`<li><b class="${d[a]}">${(0,n.Iu)(a)}</b> <span>${e}</span></li> `,r=e.filter(e=>e.severity===a),i=(t?.[a]??0)-r.length;return[...r.map(({message:e,file:t,line:a})=>s([e,t&&o` <code>${t}${a?`:${a}`:""}</code>`])),...i>0?[s(`${(0,n.U9)(i,"finding")} with no wording`)]:[]]})}(e);return o`<li>${A(a)} <div>${[N[t],s&&o` by <b>${s}</b>`,r&&o`: <b class="${k[r]}">${r.toLowerCase()}</b>`,i&&o` ${p("Stale","quiet")}`,l&&o` ${u(l)}`,c.length>0&&o` <ul>${c}</ul>`]}</div></li>`}var M=a(2122);function P(e){let t,s,{project:i,madeAt:p,statistics:$}=e,{policy:g,style:k,script:N}=(t=y((0,b.readFileSync)(a.ab+"page.css","utf8")+(0,b.readFileSync)(a.ab+"figures.css","utf8")+(0,b.readFileSync)(a.ab+"lists.css","utf8")),s=y((0,b.readFileSync)(a.ab+"controls.js","utf8")),{policy:`default-src 'none'; style-src ${w(t)}; script-src ${w(s)}; img-src data:; base-uri 'none'; form-action 'none'`,style:new r(`<style>${t}</style>`),script:new r(`<script type="module">${s}<\/script>`)}),C=(function({statistics:e,proposals:t}){let a,{agents:s,routine:r,comparison:i,warnings:d}=e,c=[["Recommendations",function({recommendations:e,too_little_data:t}){return e.length+t.length===0?u("The figures suggest no change."):o`${e.length>0&&f(e.map(v))}${t.map(u)}`}(e)],["Proposals",function(e){var t;let a,s,r;if(0===e.length)return u(o`No proposal yet. <code>corrum propose</code> writes one.`);let i=`Show ${(0,n.U9)(e.length-15,"older proposal")}`;return o`${t=e,a=(e,t)=>o`<option value="${e}">${t}</option>`,s=Object.entries(l).flatMap(([e,{label:s}])=>{let{length:r}=t.filter(t=>t.status===e);return r>0?a(e,`${s} (${(0,n.zD)(r)})`):[]}),r=[...new Set(t.map(({planner:e})=>e))].sort(),o`<div id="filters" role="search" hidden>
    <label>Search <input id="words" type="search" placeholder="Title, id, agent or finding"></label>
    <label>Status <select id="status">${a("","Any")}${s}</select></label>
    <label>Planner <select id="planner">
      ${a("","Any")}${r.map(e=>a(e,e))}</select></label>
  </div>`}
    <div id="list" class="card" data-step="${15}">${h(e.map(x),15,i)}</div>
    <p class="paging"><span id="shown" role="status"></span>
      <button id="more" type="button" hidden>Show more</button></p>`}(t)],["Agents",function(e){if(0===e.length)return u("No agent has planned or reviewed yet.");let t=e=>null===e?"-":(0,n.zD)(e);return o`${m("Figures of each agent",e,[["Agent",({agent:e})=>e],["Planned",({proposals:e})=>(0,n.zD)(e)],["Approve",({votes:e})=>(0,n.zD)(e.APPROVE)],["Revise",({votes:e})=>(0,n.zD)(e.REVISE)],["Reject",({votes:e})=>(0,n.zD)(e.REJECT)],["Agrees",({agreement:e})=>(0,n.KN)(e)],["Findings",({findings:e})=>(0,n.zD)((0,M.c)(Object.values(e)))],["Arbitrated",({arbitrations:e})=>(0,n.zD)(e)],["Verified",({verifications:e})=>(0,n.zD)(e)],["Tokens in",({input_tokens:e})=>t(e)],["Tokens out",({output_tokens:e})=>t(e)],["Cost",({cost_usd:e})=>null===e?"-":`$${e.toFixed(2)}`]])}${u("Agrees: how often its vote was on the same side as another\u2019s on the same version.")}`}(s)],["Checks",function({runs:e,merged:t,median_ms:a,checks:s}){return 0===s.length?u(o`No check has run yet. <code>corrum check</code> records each run.`):o`${m("Figures of each check",s,[["Check",({name:e})=>e],["Ran",({executions:e})=>(0,n.zD)(e)],["Passed",({pass_rate:e})=>(0,n.KN)(e)],["Median",({median_ms:e})=>(0,_.N9)(e)],["Slow",({slow_ms:e})=>(0,_.N9)(e)],["Timeouts",({timeouts:e})=>(0,n.zD)(e)],["Cached",({cache_hits:e})=>(0,n.zD)(e)],["Fixed",({fixes:e})=>(0,n.zD)(e)],["Flaky",({flakiness:e})=>(0,n.KN)(e)]])}${u(`${(0,n.U9)(e,"run")}, ${(0,n.zD)(t)} merged, median ${(0,_.N9)(a)}. Flaky: the share of repeated inputs on which it both passed and failed.`)}`}(r)]];return i&&c.push(["Comparison",(a=[["Runs",({runs:e})=>(0,n.zD)(e)],["Passed",({pass_rate:e})=>(0,n.KN)(e)],["Median",({median_ms:e})=>(0,_.N9)(e)],["Slow",({slow_ms:e})=>(0,_.N9)(e)],...[...new Set(i.flatMap(({checks:e})=>e.map(({name:e})=>e)))].sort().map(e=>[`Check ${e}`,({checks:t})=>{let a=t.find(t=>t.name===e);return a?.executions?`${(0,n.KN)(a.pass_rate)} in ${(0,_.N9)(a.median_ms)}`:"-"}])],o`<div class="narrow">${m("Figures of both",a,[["Figure",([e])=>e],...i.map(e=>[e.name,([,t])=>t(e)])])}</div>${u("The two ran on different changes, so a difference is a hint and no proof.")}`)]),d.length>0&&c.push(["Warnings",f(d.map(({file:e,line:t,message:a})=>o`<p class="warning">
        ${e&&o`<code>${(0,n.CP)(e,t)}</code>`} ${a}</p>`))]),c})(e).map(([e,t])=>({id:e.toLowerCase(),title:e,body:t})),{since:A}=$;return o`<!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${g}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>${i} · Corrum report</title>
      <link rel="icon" href="data:,">
      ${k}
    </head>
    <body>
      <header>
        <div>
          <h1>${i} <span>Corrum report</span></h1>
          <p class="note">${A?`From ${c(A).replace(" 00:00","")}`:"All records"}
            up to <time>${c(p)}</time>. Times are in UTC.</p>
        </div>
        <nav aria-label="Sections">
          ${C.map(({id:e,title:t})=>o`<a href="#${e}">${t}</a>`)}
        </nav>
      </header>
      <main>
        ${function({statistics:e,proposals:t,hoursToApproval:a}){var s;return o`${function(e){let{proposals:t,reviews:a,routine:s,overrides:r,average_hours_to_approval:i}=e,l=r.skip_labels+r.preset_labels,d=[["Proposals",(0,n.zD)(t.total),`${(0,n.zD)(t.pending)} undecided`],["Approved",(0,n.KN)(t.total>0?t.approved/t.total:null),`${(0,n.zD)(t.implemented)} of ${(0,n.zD)(t.approved)} implemented`],["Time to approval",null===i?"-":(0,_.Ln)(36e5*i),"on average"],["Reviews",(0,n.zD)(a.total),(0,n.U9)(a.arbiter_invocations,"arbitration")],["Runs that passed",(0,n.KN)(s.pass_rate),`of ${(0,n.U9)(s.runs,"run")}`],["Overrides",(0,n.zD)(r.decisions+l),`${(0,n.zD)(r.decisions)} by decision, ${(0,n.zD)(l)} by label`]];return o`<dl class="headline">${d.map(([e,t,a])=>o`<div><dt>${e}</dt><dd class="figure">${t}</dd><dd>${a}</dd></div>`)}</dl>`}(e)}<div class="charts">
    ${S("Proposals by status",0===(s=t).length?u("No proposal yet."):D(Object.entries(l).map(([e,t])=>({...t,value:s.filter(t=>t.status===e).length})).filter(({value:e})=>e>0),{rows:"Status",values:"Proposals"}))}
    ${S("Time to approval",function(e){if(0===e.length)return u("No approval with a known time yet.");let t=e.map(e=>z.findIndex(([,t])=>e<t));return D(z.map(([e],a)=>({label:e,tone:"active",value:t.filter(e=>e===a).length})),{rows:"Wait",values:"Approved proposals"})}(a))}
    ${S("Findings in plan reviews",function({findings:e}){let t=Object.keys(e).map(t=>({label:(0,n.Iu)(t),value:e[t],tone:d[t]}));return t.some(({value:e})=>e>0)?D(t,{rows:"Severity",values:"Findings"}):u("No review has raised a finding.")}(e))}
    ${S("Check times",function(e){let t=e.filter(({executions:e})=>e>0).sort((e,t)=>(t.slow_ms??0)-(e.slow_ms??0));if(0===t.length)return u("No check has run yet.");let a=t.slice(0,8).map(({name:e,median_ms:t,slow_ms:a})=>({label:e,value:(t??0)/1e3,reach:(a??0)/1e3,text:(0,_.N9)(t),tone:"active"}));return o`<p class="legend active">
      <span class="value">Median</span> <span class="reach">Slow (19 in 20 stay within)</span>
    </p>
    ${D(a,{rows:"Check",values:"Seconds"})}
    ${t.length>8&&u(`The 8 slowest of ${t.length}.`)}`}(e.routine.checks))}
  </div>`}(e)}
        ${C.map(({id:e,title:t,body:a})=>o`<section id="${e}"><h2>${t}</h2>${a}</section>`)}
      </main>
      ${N}
    </body>
    </html>`.source}})};